<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crowd" tilewidth="88" tileheight="72" tilecount="36" columns="9">
 <image source="../assets/scenery/crowd.svg" width="792" height="288"/>
 <tile id="0">
  <properties>
   <property name="cheer" type="int" value="4"/>
   <property name="eager" type="int" value="2"/>
   <property name="gasp" type="int" value="7"/>
  </properties>
  <animation>
   <frame tileid="0" duration="1900"/>
   <frame tileid="1" duration="1100"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="240"/>
   <frame tileid="3" duration="240"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="6" duration="130"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="620"/>
   <frame tileid="8" duration="480"/>
  </animation>
 </tile>
 <tile id="9">
  <properties>
   <property name="cheer" type="int" value="13"/>
   <property name="eager" type="int" value="11"/>
   <property name="gasp" type="int" value="16"/>
  </properties>
  <animation>
   <frame tileid="9" duration="2070"/>
   <frame tileid="10" duration="1100"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="240"/>
   <frame tileid="12" duration="240"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="620"/>
   <frame tileid="17" duration="480"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="cheer" type="int" value="22"/>
   <property name="eager" type="int" value="20"/>
   <property name="gasp" type="int" value="25"/>
  </properties>
  <animation>
   <frame tileid="18" duration="2240"/>
   <frame tileid="19" duration="1100"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="240"/>
   <frame tileid="21" duration="240"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="24" duration="130"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="620"/>
   <frame tileid="26" duration="480"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="cheer" type="int" value="31"/>
   <property name="eager" type="int" value="29"/>
   <property name="gasp" type="int" value="34"/>
  </properties>
  <animation>
   <frame tileid="27" duration="2410"/>
   <frame tileid="28" duration="1100"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="240"/>
   <frame tileid="30" duration="240"/>
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="130"/>
   <frame tileid="32" duration="130"/>
   <frame tileid="33" duration="130"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="620"/>
   <frame tileid="35" duration="480"/>
  </animation>
 </tile>
</tileset>
