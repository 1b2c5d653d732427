<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="court" tilewidth="80" tileheight="96" tilecount="48" columns="6">
 <image source="../assets/scenery/court.svg" width="480" height="768"/>
 <tile id="0">
  <properties>
   <property name="cheer" type="int" value="2"/>
   <property name="eager" type="int" value="1"/>
   <property name="gasp" type="int" value="4"/>
  </properties>
  <animation>
   <frame tileid="0" duration="2300"/>
   <frame tileid="1" duration="900"/>
   <frame tileid="0" duration="5000"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="700"/>
   <frame tileid="0" duration="300"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="190"/>
   <frame tileid="3" duration="190"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="800"/>
   <frame tileid="5" duration="600"/>
  </animation>
 </tile>
 <tile id="6">
  <properties>
   <property name="cheer" type="int" value="8"/>
   <property name="eager" type="int" value="7"/>
   <property name="gasp" type="int" value="10"/>
  </properties>
  <animation>
   <frame tileid="6" duration="2430"/>
   <frame tileid="7" duration="900"/>
   <frame tileid="6" duration="5000"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="700"/>
   <frame tileid="6" duration="300"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="190"/>
   <frame tileid="9" duration="190"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="800"/>
   <frame tileid="11" duration="600"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="cheer" type="int" value="14"/>
   <property name="eager" type="int" value="13"/>
   <property name="gasp" type="int" value="16"/>
  </properties>
  <animation>
   <frame tileid="12" duration="2560"/>
   <frame tileid="13" duration="900"/>
   <frame tileid="12" duration="5000"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="700"/>
   <frame tileid="12" duration="300"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="190"/>
   <frame tileid="15" duration="190"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="800"/>
   <frame tileid="17" duration="600"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="cheer" type="int" value="20"/>
   <property name="eager" type="int" value="19"/>
   <property name="gasp" type="int" value="22"/>
  </properties>
  <animation>
   <frame tileid="18" duration="2690"/>
   <frame tileid="19" duration="900"/>
   <frame tileid="18" duration="5000"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="700"/>
   <frame tileid="18" duration="300"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="190"/>
   <frame tileid="21" duration="190"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="800"/>
   <frame tileid="23" duration="600"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="cheer" type="int" value="26"/>
   <property name="eager" type="int" value="25"/>
   <property name="gasp" type="int" value="28"/>
  </properties>
  <animation>
   <frame tileid="24" duration="2820"/>
   <frame tileid="25" duration="900"/>
   <frame tileid="24" duration="5000"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="700"/>
   <frame tileid="24" duration="300"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="190"/>
   <frame tileid="27" duration="190"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="800"/>
   <frame tileid="29" duration="600"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="cheer" type="int" value="32"/>
   <property name="eager" type="int" value="31"/>
   <property name="gasp" type="int" value="34"/>
  </properties>
  <animation>
   <frame tileid="30" duration="2950"/>
   <frame tileid="31" duration="900"/>
   <frame tileid="30" duration="5000"/>
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="700"/>
   <frame tileid="30" duration="300"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="190"/>
   <frame tileid="33" duration="190"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="800"/>
   <frame tileid="35" duration="600"/>
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="cheer" type="int" value="38"/>
   <property name="eager" type="int" value="37"/>
   <property name="gasp" type="int" value="40"/>
  </properties>
  <animation>
   <frame tileid="36" duration="3080"/>
   <frame tileid="37" duration="900"/>
   <frame tileid="36" duration="5000"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="700"/>
   <frame tileid="36" duration="300"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="190"/>
   <frame tileid="39" duration="190"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="800"/>
   <frame tileid="41" duration="600"/>
  </animation>
 </tile>
 <tile id="42">
  <properties>
   <property name="cheer" type="int" value="44"/>
   <property name="eager" type="int" value="43"/>
   <property name="gasp" type="int" value="46"/>
  </properties>
  <animation>
   <frame tileid="42" duration="3210"/>
   <frame tileid="43" duration="900"/>
   <frame tileid="42" duration="5000"/>
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="700"/>
   <frame tileid="42" duration="300"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="190"/>
   <frame tileid="45" duration="190"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="800"/>
   <frame tileid="47" duration="600"/>
  </animation>
 </tile>
</tileset>
