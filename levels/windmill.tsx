<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="windmill" tilewidth="96" tileheight="104" tilecount="6" columns="6">
 <image source="../assets/scenery/windmill.svg" width="576" height="104"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="1" duration="170"/>
   <frame tileid="2" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="5" duration="170"/>
  </animation>
 </tile>
</tileset>
