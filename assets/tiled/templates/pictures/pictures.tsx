<?xml version='1.0' encoding='UTF-8'?>
<tileset name="pictures" tilewidth="16" tileheight="16" columns="0" tilecount="25">
 <tile id="0">
  <image width="160" height="160" source="hall.png" />
 </tile>
 <tile id="1">
  <image width="160" height="160" source="hall roof.png" />
 </tile>
 <tile id="2">
  <image width="160" height="208" source="house.png" />
 </tile>
 <tile id="3">
  <image width="160" height="208" source="house roof.png" />
 </tile>
 <tile id="4">
  <image width="16" height="48" source="bed.png" />
 </tile>
 <tile id="5">
  <image width="32" height="48" source="double bed.png" />
 </tile>
 <tile id="6">
  <image width="16" height="32" source="shower.png" />
 </tile>
 <tile id="7">
  <image width="16" height="32" source="toilet.png" />
 </tile>
 <tile id="8">
  <image width="16" height="32" source="sink.png" />
 </tile>
 <tile id="9">
  <image width="16" height="32" source="stove.png" />
 </tile>
 <tile id="10">
  <image width="16" height="32" source="fridge.png" />
 </tile>
 <tile id="11">
  <image width="48" height="32" source="table.png" />
 </tile>
 <tile id="12">
  <image width="32" height="32" source="sofa.png" />
 </tile>
 <tile id="13">
  <image width="32" height="32" source="bench.png" />
 </tile>
 <tile id="14">
  <image width="32" height="48" source="desk.png" />
 </tile>
 <tile id="15">
  <image width="32" height="32" source="bookshelf.png" />
 </tile>
 <tile id="16">
  <image width="32" height="48" source="piano.png" />
 </tile>
 <tile id="17">
  <image width="16" height="32" source="easel.png" />
 </tile>
 <tile id="18">
  <image width="16" height="32" source="harp.png" />
 </tile>
 <tile id="19">
  <image width="16" height="32" source="globe.png" />
 </tile>
 <tile id="20">
  <image width="16" height="32" source="model ship.png" />
 </tile>
 <tile id="21">
  <image width="16" height="32" source="houseplant.png" />
 </tile>
 <tile id="22">
  <image width="48" height="32" source="counter.png" />
 </tile>
 <tile id="23">
  <image width="16" height="32" source="cash register.png" />
 </tile>
 <tile id="24">
  <image width="48" height="32" source="grocery shelf.png" />
 </tile>
</tileset>
