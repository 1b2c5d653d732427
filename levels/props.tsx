<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="400" tileheight="392" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="../assets/scenery/castle.svg" width="200" height="140"/>
 </tile>
 <tile id="1">
  <image source="../assets/scenery/town.svg" width="190" height="130"/>
 </tile>
 <tile id="2">
  <image source="../assets/scenery/flagpole.svg" width="12" height="150"/>
 </tile>
 <tile id="3">
  <image source="../assets/scenery/gallery.svg" width="372" height="392"/>
 </tile>
 <tile id="4">
  <image source="../assets/scenery/balcony-king.svg" width="288" height="100"/>
 </tile>
 <tile id="5">
  <image source="../assets/scenery/balcony-queen.svg" width="288" height="100"/>
 </tile>
 <tile id="6">
  <image source="../assets/scenery/barrier.svg" width="192" height="72"/>
 </tile>
 <tile id="7">
  <image source="../assets/scenery/barrier-end.svg" width="56" height="96"/>
 </tile>
 <tile id="8">
  <image source="../assets/scenery/apple-tree.svg" width="150" height="180"/>
 </tile>
 <tile id="9">
  <image source="../assets/scenery/pear-tree.svg" width="116" height="192"/>
 </tile>
 <tile id="10">
  <image source="../assets/scenery/pavilion-red.svg" width="150" height="190"/>
 </tile>
 <tile id="11">
  <image source="../assets/scenery/pavilion-blue.svg" width="150" height="190"/>
 </tile>
 <tile id="12">
  <image source="../assets/scenery/pavilion-green.svg" width="150" height="190"/>
 </tile>
 <tile id="13">
  <image source="../assets/scenery/stand-red.svg" width="400" height="152"/>
 </tile>
 <tile id="14">
  <image source="../assets/scenery/stand-red-front.svg" width="400" height="48"/>
 </tile>
 <tile id="15">
  <image source="../assets/scenery/stand-blue.svg" width="400" height="152"/>
 </tile>
 <tile id="16">
  <image source="../assets/scenery/stand-blue-front.svg" width="400" height="48"/>
 </tile>
 <tile id="17">
  <image source="../assets/scenery/stand-green.svg" width="400" height="152"/>
 </tile>
 <tile id="18">
  <image source="../assets/scenery/stand-green-front.svg" width="400" height="48"/>
 </tile>
</tileset>
