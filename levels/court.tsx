<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="court" tilewidth="72" tileheight="88" tilecount="64" columns="8">
 <image source="../assets/scenery/court.svg" width="576" height="704"/>
 <tile id="0">
  <properties>
   <property name="cheer" type="int" value="4"/>
   <property name="eager" type="int" value="2"/>
   <property name="gasp" type="int" value="6"/>
  </properties>
  <animation>
   <frame tileid="0" duration="2300"/>
   <frame tileid="1" duration="1300"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="340"/>
   <frame tileid="3" duration="340"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="190"/>
   <frame tileid="5" duration="190"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="800"/>
   <frame tileid="7" duration="600"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="cheer" type="int" value="12"/>
   <property name="eager" type="int" value="10"/>
   <property name="gasp" type="int" value="14"/>
  </properties>
  <animation>
   <frame tileid="8" duration="2430"/>
   <frame tileid="9" duration="1300"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="340"/>
   <frame tileid="11" duration="340"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="190"/>
   <frame tileid="13" duration="190"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="800"/>
   <frame tileid="15" duration="600"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="cheer" type="int" value="20"/>
   <property name="eager" type="int" value="18"/>
   <property name="gasp" type="int" value="22"/>
  </properties>
  <animation>
   <frame tileid="16" duration="2560"/>
   <frame tileid="17" duration="1300"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="340"/>
   <frame tileid="19" duration="340"/>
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
   <property name="cheer" type="int" value="28"/>
   <property name="eager" type="int" value="26"/>
   <property name="gasp" type="int" value="30"/>
  </properties>
  <animation>
   <frame tileid="24" duration="2690"/>
   <frame tileid="25" duration="1300"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="340"/>
   <frame tileid="27" duration="340"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="190"/>
   <frame tileid="29" duration="190"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="800"/>
   <frame tileid="31" duration="600"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="cheer" type="int" value="36"/>
   <property name="eager" type="int" value="34"/>
   <property name="gasp" type="int" value="38"/>
  </properties>
  <animation>
   <frame tileid="32" duration="2820"/>
   <frame tileid="33" duration="1300"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="340"/>
   <frame tileid="35" duration="340"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="190"/>
   <frame tileid="37" duration="190"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="800"/>
   <frame tileid="39" duration="600"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="cheer" type="int" value="44"/>
   <property name="eager" type="int" value="42"/>
   <property name="gasp" type="int" value="46"/>
  </properties>
  <animation>
   <frame tileid="40" duration="2950"/>
   <frame tileid="41" duration="1300"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="340"/>
   <frame tileid="43" duration="340"/>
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
 <tile id="48">
  <properties>
   <property name="cheer" type="int" value="52"/>
   <property name="eager" type="int" value="50"/>
   <property name="gasp" type="int" value="54"/>
  </properties>
  <animation>
   <frame tileid="48" duration="3080"/>
   <frame tileid="49" duration="1300"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="340"/>
   <frame tileid="51" duration="340"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="190"/>
   <frame tileid="53" duration="190"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="800"/>
   <frame tileid="55" duration="600"/>
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="cheer" type="int" value="60"/>
   <property name="eager" type="int" value="58"/>
   <property name="gasp" type="int" value="62"/>
  </properties>
  <animation>
   <frame tileid="56" duration="3210"/>
   <frame tileid="57" duration="1300"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="340"/>
   <frame tileid="59" duration="340"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="190"/>
   <frame tileid="61" duration="190"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="800"/>
   <frame tileid="63" duration="600"/>
  </animation>
 </tile>
</tileset>
