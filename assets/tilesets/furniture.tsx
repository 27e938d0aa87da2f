<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="furniture" tilewidth="16" tileheight="16" tilecount="640" columns="32">
 <image source="furniture.png" width="512" height="320" />
 <tile id="0" type="red bed" />
 <tile id="1" type="gold bed" />
 <tile id="2" type="green bed" />
 <tile id="3" type="blue bed" />
 <tile id="4" type="purple bed" />
 <tile id="5" type="red double bed" />
 <tile id="6" type="red double bed" />
 <tile id="7" type="gold double bed" />
 <tile id="8" type="gold double bed" />
 <tile id="9" type="green double bed" />
 <tile id="10" type="green double bed" />
 <tile id="11" type="blue double bed" />
 <tile id="12" type="blue double bed" />
 <tile id="13" type="purple double bed" />
 <tile id="14" type="purple double bed" />
 <tile id="15" type="red sofa" />
 <tile id="16" type="red sofa" />
 <tile id="17" type="gold sofa" />
 <tile id="18" type="gold sofa" />
 <tile id="19" type="green sofa" />
 <tile id="20" type="green sofa" />
 <tile id="21" type="blue sofa" />
 <tile id="22" type="blue sofa" />
 <tile id="23" type="purple sofa" />
 <tile id="24" type="purple sofa" />
 <tile id="25" type="red armchair" />
 <tile id="26" type="gold armchair" />
 <tile id="27" type="green armchair" />
 <tile id="28" type="blue armchair" />
 <tile id="29" type="purple armchair" />
 <tile id="30" type="shower" />
 <tile id="31" type="toilet" />
 <tile id="32" type="red bed" />
 <tile id="33" type="gold bed" />
 <tile id="34" type="green bed" />
 <tile id="35" type="blue bed" />
 <tile id="36" type="purple bed" />
 <tile id="37" type="red double bed" />
 <tile id="38" type="red double bed" />
 <tile id="39" type="gold double bed" />
 <tile id="40" type="gold double bed" />
 <tile id="41" type="green double bed" />
 <tile id="42" type="green double bed" />
 <tile id="43" type="blue double bed" />
 <tile id="44" type="blue double bed" />
 <tile id="45" type="purple double bed" />
 <tile id="46" type="purple double bed" />
 <tile id="47" type="red sofa" />
 <tile id="48" type="red sofa" />
 <tile id="49" type="gold sofa" />
 <tile id="50" type="gold sofa" />
 <tile id="51" type="green sofa" />
 <tile id="52" type="green sofa" />
 <tile id="53" type="blue sofa" />
 <tile id="54" type="blue sofa" />
 <tile id="55" type="purple sofa" />
 <tile id="56" type="purple sofa" />
 <tile id="57" type="red armchair" />
 <tile id="58" type="gold armchair" />
 <tile id="59" type="green armchair" />
 <tile id="60" type="blue armchair" />
 <tile id="61" type="purple armchair" />
 <tile id="62" type="shower" />
 <tile id="63" type="toilet" />
 <tile id="64" type="red bed" />
 <tile id="65" type="gold bed" />
 <tile id="66" type="green bed" />
 <tile id="67" type="blue bed" />
 <tile id="68" type="purple bed" />
 <tile id="69" type="red double bed" />
 <tile id="70" type="red double bed" />
 <tile id="71" type="gold double bed" />
 <tile id="72" type="gold double bed" />
 <tile id="73" type="green double bed" />
 <tile id="74" type="green double bed" />
 <tile id="75" type="blue double bed" />
 <tile id="76" type="blue double bed" />
 <tile id="77" type="purple double bed" />
 <tile id="78" type="purple double bed" />
 <tile id="79" type="sink" />
 <tile id="80" type="closet" />
 <tile id="81" type="nightstand" />
 <tile id="82" type="floor lamp" />
 <tile id="83" type="clock" />
 <tile id="84" type="houseplant" />
 <tile id="85" type="plant" />
 <tile id="86" type="washing machine" />
 <tile id="87" type="bookshelf" />
 <tile id="88" type="bookshelf" />
 <tile id="89" type="fireplace" />
 <tile id="90" type="fireplace" />
 <tile id="91" type="coffee table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92" type="coffee table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93" type="stove" />
 <tile id="94" type="fridge" />
 <tile id="95" type="kitchen sink" />
 <tile id="96" type="toaster" />
 <tile id="97" type="worktop" />
 <tile id="98" type="coffee machine" />
 <tile id="99" type="dresser" />
 <tile id="100" type="barrel" />
 <tile id="101" type="crates" />
 <tile id="102" type="sacks" />
 <tile id="103" type="table" />
 <tile id="104" type="table" />
 <tile id="105" type="table" />
 <tile id="106" type="dining table" />
 <tile id="107" type="dining table" />
 <tile id="108" type="dining table" />
 <tile id="109" type="dining table" />
 <tile id="110" type="counter end">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111" type="sink">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112" type="closet">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113" type="nightstand">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114" type="floor lamp">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115" type="clock">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116" type="houseplant">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117" type="plant">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118" type="washing machine">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119" type="bookshelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120" type="bookshelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121" type="fireplace">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122" type="fireplace">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123" type="desk" />
 <tile id="124" type="desk" />
 <tile id="125" type="stove">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126" type="fridge">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127" type="kitchen sink">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128" type="toaster">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129" type="worktop">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130" type="coffee machine">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131" type="dresser">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132" type="barrel">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133" type="crates">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134" type="sacks">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135" type="table" />
 <tile id="136" type="table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137" type="table" />
 <tile id="138" type="dining table" />
 <tile id="139" type="dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140" type="dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141" type="dining table" />
 <tile id="142" type="cloth table" />
 <tile id="143" type="cloth table" />
 <tile id="144" type="cloth table" />
 <tile id="145" type="cloth dining table" />
 <tile id="146" type="cloth dining table" />
 <tile id="147" type="cloth dining table" />
 <tile id="148" type="cloth dining table" />
 <tile id="149" type="library table" />
 <tile id="150" type="library table" />
 <tile id="151" type="library table" />
 <tile id="152" type="library table" />
 <tile id="153" type="computer" />
 <tile id="154" type="computer" />
 <tile id="155" type="desk">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156" type="desk">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157" type="typewriter" />
 <tile id="158" type="typewriter" />
 <tile id="159" type="student desk">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160" type="piano" />
 <tile id="161" type="piano" />
 <tile id="162" type="pool table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163" type="pool table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164" type="pool table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165" type="blackboard" />
 <tile id="166" type="blackboard" />
 <tile id="167" type="blackboard" />
 <tile id="168" type="television" />
 <tile id="169" type="television" />
 <tile id="170" type="dining table" />
 <tile id="171" type="dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172" type="dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173" type="dining table" />
 <tile id="174" type="cloth table" />
 <tile id="175" type="cloth table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176" type="cloth table" />
 <tile id="177" type="cloth dining table" />
 <tile id="178" type="cloth dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179" type="cloth dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180" type="cloth dining table" />
 <tile id="181" type="library table" />
 <tile id="182" type="library table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183" type="library table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184" type="library table" />
 <tile id="185" type="computer">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186" type="computer">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187" type="desk" />
 <tile id="188" type="desk">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189" type="typewriter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190" type="typewriter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191" type="student desk" />
 <tile id="192" type="piano">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193" type="piano">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="194" type="pool table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195" type="pool table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196" type="pool table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197" type="blackboard">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198" type="blackboard">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199" type="blackboard">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200" type="television">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201" type="television">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202" type="game console" />
 <tile id="203" type="game console" />
 <tile id="204" type="lab bench" />
 <tile id="205" type="lab bench" />
 <tile id="206" type="guitar" />
 <tile id="207" type="harp" />
 <tile id="208" type="easel" />
 <tile id="209" type="cloth dining table" />
 <tile id="210" type="cloth dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211" type="cloth dining table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212" type="cloth dining table" />
 <tile id="213" type="library table" />
 <tile id="214" type="library table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215" type="library table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216" type="library table" />
 <tile id="217" type="computer" />
 <tile id="218" type="computer">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219" type="camera" />
 <tile id="220" type="microphone" />
 <tile id="221" type="typewriter" />
 <tile id="222" type="typewriter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223" type="dartboard" />
 <tile id="224" type="piano" />
 <tile id="225" type="piano" />
 <tile id="226" type="lectern" />
 <tile id="227" type="globe" />
 <tile id="228" type="weights" />
 <tile id="229" type="sewing machine" />
 <tile id="230" type="model ship" />
 <tile id="231" type="counter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232" type="counter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233" type="counter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234" type="game console">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235" type="game console">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236" type="lab bench">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237" type="lab bench">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238" type="guitar">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239" type="harp">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240" type="easel">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241" type="bar">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242" type="bar">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243" type="bar">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244" type="bar">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245" type="shop counter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="246" type="shop counter">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247" type="cash register" />
 <tile id="248" type="grocery shelf" />
 <tile id="249" type="grocery shelf" />
 <tile id="250" type="grocery shelf" />
 <tile id="251" type="camera">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252" type="microphone">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253" type="pastry case" />
 <tile id="254" type="pastry case" />
 <tile id="255" type="dartboard">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256" type="beer taps" />
 <tile id="257" type="beer taps" />
 <tile id="258" type="lectern">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259" type="globe">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260" type="weights">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261" type="sewing machine">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262" type="model ship">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263" type="counter" />
 <tile id="264" type="counter" />
 <tile id="265" type="counter" />
 <tile id="266" type="produce stand" />
 <tile id="267" type="produce stand" />
 <tile id="268" type="greens produce stand" />
 <tile id="269" type="greens produce stand" />
 <tile id="270" type="freezer" />
 <tile id="271" type="freezer" />
 <tile id="273" type="bar" />
 <tile id="274" type="bar" />
 <tile id="275" type="bar" />
 <tile id="276" type="bar" />
 <tile id="277" type="shop counter" />
 <tile id="278" type="shop counter" />
 <tile id="279" type="cash register">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280" type="grocery shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281" type="grocery shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282" type="grocery shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283" type="medicine shelf" />
 <tile id="284" type="medicine shelf" />
 <tile id="285" type="pastry case">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="286" type="pastry case">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288" type="beer taps">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289" type="beer taps">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="290" type="paint shelf" />
 <tile id="291" type="paint shelf" />
 <tile id="292" type="tool rack" />
 <tile id="293" type="tool rack" />
 <tile id="294" type="workbench" />
 <tile id="295" type="workbench" />
 <tile id="296" type="noticeboard" />
 <tile id="297" type="noticeboard" />
 <tile id="298" type="produce stand">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299" type="produce stand">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300" type="greens produce stand">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301" type="greens produce stand">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302" type="freezer">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303" type="freezer">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304" type="paint table" />
 <tile id="305" type="paint table" />
 <tile id="306" type="gnomes">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307" type="gnomes">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315" type="medicine shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316" type="medicine shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="322" type="paint shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323" type="paint shelf">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324" type="tool rack">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325" type="tool rack">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326" type="workbench">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327" type="workbench">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328" type="noticeboard">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329" type="noticeboard">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336" type="paint table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337" type="paint table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
