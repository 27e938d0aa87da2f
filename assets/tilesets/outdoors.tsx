<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="outdoors" tilewidth="16" tileheight="16" tilecount="768" columns="32">
 <image source="outdoors.png" width="512" height="384" />
 <tile id="0" type="oak tree" />
 <tile id="1" type="oak tree" />
 <tile id="2" type="oak tree" />
 <tile id="3" type="lime tree" />
 <tile id="4" type="lime tree" />
 <tile id="5" type="lime tree" />
 <tile id="6" type="cherry tree" />
 <tile id="7" type="cherry tree" />
 <tile id="8" type="cherry tree" />
 <tile id="9" type="maple tree" />
 <tile id="10" type="maple tree" />
 <tile id="11" type="maple tree" />
 <tile id="12" type="apple tree" />
 <tile id="13" type="apple tree" />
 <tile id="14" type="apple tree" />
 <tile id="15" type="pine tree" />
 <tile id="16" type="pine tree" />
 <tile id="17" type="pine tree" />
 <tile id="18" type="great oak tree" />
 <tile id="19" type="great oak tree" />
 <tile id="20" type="great oak tree" />
 <tile id="21" type="great oak tree" />
 <tile id="22" type="great oak tree" />
 <tile id="23" type="willow tree" />
 <tile id="24" type="willow tree" />
 <tile id="25" type="willow tree" />
 <tile id="26" type="willow tree" />
 <tile id="27" type="willow tree" />
 <tile id="28" type="bush">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29" type="red bush">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30" type="gold bush">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31" type="purple bush">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32" type="oak tree" />
 <tile id="33" type="oak tree" />
 <tile id="34" type="oak tree" />
 <tile id="35" type="lime tree" />
 <tile id="36" type="lime tree" />
 <tile id="37" type="lime tree" />
 <tile id="38" type="cherry tree" />
 <tile id="39" type="cherry tree" />
 <tile id="40" type="cherry tree" />
 <tile id="41" type="maple tree" />
 <tile id="42" type="maple tree" />
 <tile id="43" type="maple tree" />
 <tile id="44" type="apple tree" />
 <tile id="45" type="apple tree" />
 <tile id="46" type="apple tree" />
 <tile id="47" type="pine tree" />
 <tile id="48" type="pine tree" />
 <tile id="49" type="pine tree" />
 <tile id="50" type="great oak tree" />
 <tile id="51" type="great oak tree" />
 <tile id="52" type="great oak tree" />
 <tile id="53" type="great oak tree" />
 <tile id="54" type="great oak tree" />
 <tile id="55" type="willow tree" />
 <tile id="56" type="willow tree" />
 <tile id="57" type="willow tree" />
 <tile id="58" type="willow tree" />
 <tile id="59" type="willow tree" />
 <tile id="60" type="pink bush">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="61" type="white bush">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="62" type="red flowers" />
 <tile id="63" type="gold flowers" />
 <tile id="64" type="oak tree" />
 <tile id="65" type="oak tree" />
 <tile id="66" type="oak tree" />
 <tile id="67" type="lime tree" />
 <tile id="68" type="lime tree" />
 <tile id="69" type="lime tree" />
 <tile id="70" type="cherry tree" />
 <tile id="71" type="cherry tree" />
 <tile id="72" type="cherry tree" />
 <tile id="73" type="maple tree" />
 <tile id="74" type="maple tree" />
 <tile id="75" type="maple tree" />
 <tile id="76" type="apple tree" />
 <tile id="77" type="apple tree" />
 <tile id="78" type="apple tree" />
 <tile id="79" type="pine tree" />
 <tile id="80" type="pine tree" />
 <tile id="81" type="pine tree" />
 <tile id="82" type="great oak tree" />
 <tile id="83" type="great oak tree" />
 <tile id="84" type="great oak tree" />
 <tile id="85" type="great oak tree" />
 <tile id="86" type="great oak tree" />
 <tile id="87" type="willow tree" />
 <tile id="88" type="willow tree" />
 <tile id="89" type="willow tree" />
 <tile id="90" type="willow tree" />
 <tile id="91" type="willow tree" />
 <tile id="92" type="purple flowers" />
 <tile id="93" type="pink flowers" />
 <tile id="94" type="white flowers" />
 <tile id="95" type="tall grass" />
 <tile id="96" type="oak tree" />
 <tile id="97" type="oak tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98" type="oak tree" />
 <tile id="99" type="lime tree" />
 <tile id="100" type="lime tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101" type="lime tree" />
 <tile id="102" type="cherry tree" />
 <tile id="103" type="cherry tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104" type="cherry tree" />
 <tile id="105" type="maple tree" />
 <tile id="106" type="maple tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107" type="maple tree" />
 <tile id="108" type="apple tree" />
 <tile id="109" type="apple tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110" type="apple tree" />
 <tile id="111" type="pine tree" />
 <tile id="112" type="pine tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113" type="pine tree" />
 <tile id="114" type="great oak tree" />
 <tile id="115" type="great oak tree" />
 <tile id="116" type="great oak tree" />
 <tile id="117" type="great oak tree" />
 <tile id="118" type="great oak tree" />
 <tile id="119" type="willow tree" />
 <tile id="120" type="willow tree" />
 <tile id="121" type="willow tree" />
 <tile id="122" type="willow tree" />
 <tile id="123" type="willow tree" />
 <tile id="124" type="reeds" />
 <tile id="125" type="lily pads" />
 <tile id="126" type="rock">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127" type="stump">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128" type="mushrooms" />
 <tile id="129" type="fountain">
  <animation>
   <frame tileid="129" duration="320" />
   <frame tileid="133" duration="320" />
   <frame tileid="137" duration="320" />
   <frame tileid="141" duration="320" />
  </animation>
 </tile>
 <tile id="130" type="fountain">
  <animation>
   <frame tileid="130" duration="320" />
   <frame tileid="134" duration="320" />
   <frame tileid="138" duration="320" />
   <frame tileid="142" duration="320" />
  </animation>
 </tile>
 <tile id="131" type="fountain">
  <animation>
   <frame tileid="131" duration="320" />
   <frame tileid="135" duration="320" />
   <frame tileid="139" duration="320" />
   <frame tileid="143" duration="320" />
  </animation>
 </tile>
 <tile id="132" type="fountain">
  <animation>
   <frame tileid="132" duration="320" />
   <frame tileid="136" duration="320" />
   <frame tileid="140" duration="320" />
   <frame tileid="144" duration="320" />
  </animation>
 </tile>
 <tile id="133" type="fountain frame 1" />
 <tile id="134" type="fountain frame 1" />
 <tile id="135" type="fountain frame 1" />
 <tile id="136" type="fountain frame 1" />
 <tile id="137" type="fountain frame 2" />
 <tile id="138" type="fountain frame 2" />
 <tile id="139" type="fountain frame 2" />
 <tile id="140" type="fountain frame 2" />
 <tile id="141" type="fountain frame 3" />
 <tile id="142" type="fountain frame 3" />
 <tile id="143" type="fountain frame 3" />
 <tile id="144" type="fountain frame 3" />
 <tile id="145" type="street lamp">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146" type="great oak tree" />
 <tile id="147" type="great oak tree" />
 <tile id="148" type="great oak tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149" type="great oak tree" />
 <tile id="150" type="great oak tree" />
 <tile id="151" type="willow tree" />
 <tile id="152" type="willow tree" />
 <tile id="153" type="willow tree">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154" type="willow tree" />
 <tile id="155" type="willow tree" />
 <tile id="156" type="swing" />
 <tile id="157" type="swing" />
 <tile id="158" type="bench" />
 <tile id="159" type="bench" />
 <tile id="160" type="bird bath" />
 <tile id="161" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="161" duration="320" />
   <frame tileid="165" duration="320" />
   <frame tileid="169" duration="320" />
   <frame tileid="173" duration="320" />
  </animation>
 </tile>
 <tile id="162" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="162" duration="320" />
   <frame tileid="166" duration="320" />
   <frame tileid="170" duration="320" />
   <frame tileid="174" duration="320" />
  </animation>
 </tile>
 <tile id="163" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="163" duration="320" />
   <frame tileid="167" duration="320" />
   <frame tileid="171" duration="320" />
   <frame tileid="175" duration="320" />
  </animation>
 </tile>
 <tile id="164" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="164" duration="320" />
   <frame tileid="168" duration="320" />
   <frame tileid="172" duration="320" />
   <frame tileid="176" duration="320" />
  </animation>
 </tile>
 <tile id="165" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177" type="street lamp" />
 <tile id="178" type="picnic table" />
 <tile id="179" type="picnic table" />
 <tile id="180" type="picnic table" />
 <tile id="181" type="picnic table" />
 <tile id="182" type="chess table" />
 <tile id="183" type="chess table" />
 <tile id="184" type="chess table" />
 <tile id="185" type="jetty" />
 <tile id="186" type="jetty" />
 <tile id="187" type="mailbox" />
 <tile id="188" type="swing" />
 <tile id="189" type="swing" />
 <tile id="190" type="bench" />
 <tile id="191" type="bench" />
 <tile id="192" type="bird bath">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="193" duration="320" />
   <frame tileid="197" duration="320" />
   <frame tileid="201" duration="320" />
   <frame tileid="205" duration="320" />
  </animation>
 </tile>
 <tile id="194" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="194" duration="320" />
   <frame tileid="198" duration="320" />
   <frame tileid="202" duration="320" />
   <frame tileid="206" duration="320" />
  </animation>
 </tile>
 <tile id="195" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="195" duration="320" />
   <frame tileid="199" duration="320" />
   <frame tileid="203" duration="320" />
   <frame tileid="207" duration="320" />
  </animation>
 </tile>
 <tile id="196" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="196" duration="320" />
   <frame tileid="200" duration="320" />
   <frame tileid="204" duration="320" />
   <frame tileid="208" duration="320" />
  </animation>
 </tile>
 <tile id="197" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209" type="street lamp">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210" type="picnic table" />
 <tile id="211" type="picnic table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212" type="picnic table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213" type="picnic table" />
 <tile id="214" type="chess table" />
 <tile id="215" type="chess table">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216" type="chess table" />
 <tile id="217" type="jetty" />
 <tile id="218" type="jetty" />
 <tile id="219" type="mailbox">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220" type="swing" />
 <tile id="221" type="swing" />
 <tile id="222" type="beehive" />
 <tile id="223" type="sandwich board">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224" type="fence post">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="225" duration="320" />
   <frame tileid="229" duration="320" />
   <frame tileid="233" duration="320" />
   <frame tileid="237" duration="320" />
  </animation>
 </tile>
 <tile id="226" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="226" duration="320" />
   <frame tileid="230" duration="320" />
   <frame tileid="234" duration="320" />
   <frame tileid="238" duration="320" />
  </animation>
 </tile>
 <tile id="227" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="227" duration="320" />
   <frame tileid="231" duration="320" />
   <frame tileid="235" duration="320" />
   <frame tileid="239" duration="320" />
  </animation>
 </tile>
 <tile id="228" type="fountain">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="228" duration="320" />
   <frame tileid="232" duration="320" />
   <frame tileid="236" duration="320" />
   <frame tileid="240" duration="320" />
  </animation>
 </tile>
 <tile id="229" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232" type="fountain frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236" type="fountain frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="238" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240" type="fountain frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241" type="vegetable patch">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="242" type="vegetable patch">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243" type="vegetable patch">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244" type="washing line" />
 <tile id="245" type="washing line" />
 <tile id="246" type="washing line" />
 <tile id="247" type="washing line" />
 <tile id="248" type="park sign" />
 <tile id="249" type="park sign" />
 <tile id="250" type="park sign" />
 <tile id="251" type="bicycle">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252" type="bicycle">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253" type="fence w">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="254" type="beehive">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255" type="fence e">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256" type="red flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257" type="red flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="258" type="red flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259" type="gold flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260" type="gold flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261" type="gold flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262" type="purple flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263" type="purple flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264" type="purple flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265" type="pink flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266" type="pink flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267" type="pink flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268" type="white flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269" type="white flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270" type="white flower bed">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271" type="fence we">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272" type="fence s">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273" type="vegetable patch">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="274" type="vegetable patch">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275" type="vegetable patch">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="276" type="washing line">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277" type="washing line" />
 <tile id="278" type="washing line" />
 <tile id="279" type="washing line">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280" type="park sign">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281" type="park sign">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="282" type="park sign">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283" type="red parasol" />
 <tile id="284" type="red parasol" />
 <tile id="285" type="red parasol" />
 <tile id="286" type="fence ws">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287" type="fence es">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288" type="green parasol" />
 <tile id="289" type="green parasol" />
 <tile id="290" type="green parasol" />
 <tile id="291" type="red stall" />
 <tile id="292" type="red stall" />
 <tile id="293" type="red stall" />
 <tile id="294" type="blue stall" />
 <tile id="295" type="blue stall" />
 <tile id="296" type="blue stall" />
 <tile id="297" type="fence wes">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298" type="white fence post">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299" type="white fence w">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300" type="white fence e">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301" type="white fence we">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302" type="white fence s">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303" type="white fence ws">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304" type="white fence es">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305" type="white fence wes">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="306" type="duck">
  <animation>
   <frame tileid="306" duration="320" />
   <frame tileid="307" duration="320" />
   <frame tileid="308" duration="320" />
   <frame tileid="309" duration="320" />
  </animation>
 </tile>
 <tile id="307" type="duck frame 1" />
 <tile id="308" type="duck frame 2" />
 <tile id="309" type="duck frame 3" />
 <tile id="310" type="bunting" />
 <tile id="311" type="bunting" />
 <tile id="312" type="hedge 11111111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313" type="hedge 11111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="314" type="hedge 11111011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315" type="red parasol" />
 <tile id="316" type="red parasol" />
 <tile id="317" type="red parasol" />
 <tile id="318" type="hedge 11111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319" type="hedge 11111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320" type="green parasol" />
 <tile id="321" type="green parasol" />
 <tile id="322" type="green parasol" />
 <tile id="323" type="red stall" />
 <tile id="324" type="red stall" />
 <tile id="325" type="red stall" />
 <tile id="326" type="blue stall" />
 <tile id="327" type="blue stall" />
 <tile id="328" type="blue stall" />
 <tile id="329" type="hedge 11101111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="330" type="hedge 11101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331" type="hedge 11101011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332" type="hedge 11101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333" type="hedge 11101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="334" type="hedge 11100011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="335" type="hedge 11100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336" type="hedge 11100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337" type="hedge 10111111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="338" type="hedge 10111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339" type="hedge 10111011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340" type="hedge 10111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341" type="hedge 10111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="342" type="hedge 10101111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343" type="hedge 10101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344" type="hedge 10101011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345" type="hedge 10101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="346" type="hedge 10101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347" type="red parasol" />
 <tile id="348" type="red parasol">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349" type="red parasol" />
 <tile id="350" type="hedge 10100011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351" type="hedge 10100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352" type="green parasol" />
 <tile id="353" type="green parasol">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="354" type="green parasol" />
 <tile id="355" type="red stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="356" type="red stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="357" type="red stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="358" type="blue stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359" type="blue stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360" type="blue stall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361" type="hedge 10100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="362" type="hedge 10001111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363" type="hedge 10001110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="364" type="hedge 10001011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="365" type="hedge 10001010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="366" type="hedge 10001000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367" type="hedge 10000011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368" type="hedge 10000010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369" type="hedge 10000000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="370" type="hedge 00111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371" type="hedge 00111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372" type="hedge 00111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373" type="hedge 00101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="374" type="hedge 00101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="375" type="hedge 00101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="376" type="hedge 00100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="377" type="hedge 00100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="378" type="hedge 00001110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="379" type="hedge 00001010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="380" type="hedge 00001000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="381" type="hedge 00000010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="382" type="hedge 00000000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="383" type="scarecrow" />
 <tile id="384" type="rowing boat">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="385" type="rowing boat">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="386" type="rowing boat">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="387" type="log pile">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="388" type="log pile">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="389" type="signpost" />
 <tile id="390" type="cat">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="390" duration="320" />
   <frame tileid="391" duration="320" />
   <frame tileid="392" duration="320" />
   <frame tileid="393" duration="320" />
  </animation>
 </tile>
 <tile id="391" type="cat frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="392" type="cat frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="393" type="cat frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="394" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="395" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="396" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="397" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="398" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="399" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="400" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="401" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402" type="boardwalk" />
 <tile id="403" type="boardwalk" />
 <tile id="415" type="scarecrow">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="421" type="signpost">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="426" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="427" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="428" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="429" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="430" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="431" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="432" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="433" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="458" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="460" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="461" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="462" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="463" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="464" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="465" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="490" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="491" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="492" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="493" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="494" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="495" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="496" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="497" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="522" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="523" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="524" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="525" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="526" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="527" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="528" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="529" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="554" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="555" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="556" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="557" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="558" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="559" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="560" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="561" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="586" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="587" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="588" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="589" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="590" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="591" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="592" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="593" type="rosette">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="hedge" type="mixed" tile="-1">
   <wangcolor name="hedge" color="#e5b23e" tile="-1" probability="1" />
   <wangtile tileid="312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="314" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="319" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="329" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="330" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="331" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="332" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="333" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="334" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="335" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="336" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="337" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="338" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="339" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="340" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="341" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="342" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="343" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="344" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="345" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="346" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="350" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="351" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="361" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="362" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="363" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="364" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="365" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="366" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="367" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="368" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="369" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="370" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="371" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="372" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="373" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="374" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="375" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="376" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="378" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="379" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="380" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="381" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="382" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
