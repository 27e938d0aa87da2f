<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="640" columns="32">
 <image source="ground.png" width="512" height="320" />
 <tile id="0" type="grass 0" />
 <tile id="1" type="lush grass 0" />
 <tile id="2" type="path 0">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="cobbles 0">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" type="grass 1" />
 <tile id="5" type="lush grass 1" />
 <tile id="6" type="path 1">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="cobbles 1">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="grass 2" />
 <tile id="9" type="lush grass 2" />
 <tile id="10" type="path 2">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="cobbles 2">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12" type="grass 3" />
 <tile id="13" type="lush grass 3" />
 <tile id="14" type="path 3">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="cobbles 3">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="grass 4" />
 <tile id="17" type="lush grass 4" />
 <tile id="18" type="path 4">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="cobbles 4">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20" type="grass 5" />
 <tile id="21" type="lush grass 5" />
 <tile id="22" type="path 5">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23" type="cobbles 5">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24" type="grass 6" />
 <tile id="25" type="lush grass 6" />
 <tile id="26" type="path 6">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27" type="cobbles 6">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28" type="grass 7" />
 <tile id="29" type="lush grass 7" />
 <tile id="30" type="path 7">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31" type="cobbles 7">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32" type="lush grass 11111111" />
 <tile id="33" type="lush grass 11111110" />
 <tile id="34" type="lush grass 11111011" />
 <tile id="35" type="lush grass 11111010" />
 <tile id="36" type="lush grass 11111000" />
 <tile id="37" type="lush grass 11101111" />
 <tile id="38" type="lush grass 11101110" />
 <tile id="39" type="lush grass 11101011" />
 <tile id="40" type="lush grass 11101010" />
 <tile id="41" type="lush grass 11101000" />
 <tile id="42" type="lush grass 11100011" />
 <tile id="43" type="lush grass 11100010" />
 <tile id="44" type="lush grass 11100000" />
 <tile id="45" type="lush grass 10111111" />
 <tile id="46" type="lush grass 10111110" />
 <tile id="47" type="lush grass 10111011" />
 <tile id="48" type="lush grass 10111010" />
 <tile id="49" type="lush grass 10111000" />
 <tile id="50" type="lush grass 10101111" />
 <tile id="51" type="lush grass 10101110" />
 <tile id="52" type="lush grass 10101011" />
 <tile id="53" type="lush grass 10101010" />
 <tile id="54" type="lush grass 10101000" />
 <tile id="55" type="lush grass 10100011" />
 <tile id="56" type="lush grass 10100010" />
 <tile id="57" type="lush grass 10100000" />
 <tile id="58" type="lush grass 10001111" />
 <tile id="59" type="lush grass 10001110" />
 <tile id="60" type="lush grass 10001011" />
 <tile id="61" type="lush grass 10001010" />
 <tile id="62" type="lush grass 10001000" />
 <tile id="63" type="lush grass 10000011" />
 <tile id="64" type="lush grass 10000010" />
 <tile id="65" type="lush grass 10000000" />
 <tile id="66" type="lush grass 00111110" />
 <tile id="67" type="lush grass 00111010" />
 <tile id="68" type="lush grass 00111000" />
 <tile id="69" type="lush grass 00101110" />
 <tile id="70" type="lush grass 00101010" />
 <tile id="71" type="lush grass 00101000" />
 <tile id="72" type="lush grass 00100010" />
 <tile id="73" type="lush grass 00100000" />
 <tile id="74" type="lush grass 00001110" />
 <tile id="75" type="lush grass 00001010" />
 <tile id="76" type="lush grass 00001000" />
 <tile id="77" type="lush grass 00000010" />
 <tile id="78" type="lush grass 00000000" />
 <tile id="79" type="path 11111111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80" type="path 11111110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81" type="path 11111011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82" type="path 11111010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83" type="path 11111000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84" type="path 11101111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85" type="path 11101110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86" type="path 11101011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="87" type="path 11101010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="88" type="path 11101000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="89" type="path 11100011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="90" type="path 11100010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="91" type="path 11100000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="92" type="path 10111111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="93" type="path 10111110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="94" type="path 10111011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="95" type="path 10111010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="96" type="path 10111000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="97" type="path 10101111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="98" type="path 10101110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="99" type="path 10101011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100" type="path 10101010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101" type="path 10101000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102" type="path 10100011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103" type="path 10100010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104" type="path 10100000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="105" type="path 10001111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106" type="path 10001110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107" type="path 10001011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108" type="path 10001010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109" type="path 10001000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110" type="path 10000011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111" type="path 10000010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112" type="path 10000000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113" type="path 00111110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114" type="path 00111010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115" type="path 00111000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="116" type="path 00101110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="117" type="path 00101010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="118" type="path 00101000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="119" type="path 00100010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="120" type="path 00100000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="121" type="path 00001110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122" type="path 00001010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123" type="path 00001000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124" type="path 00000010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125" type="path 00000000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126" type="cobbles 11111111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127" type="cobbles 11111110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128" type="cobbles 11111011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="129" type="cobbles 11111010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="130" type="cobbles 11111000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="131" type="cobbles 11101111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132" type="cobbles 11101110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133" type="cobbles 11101011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134" type="cobbles 11101010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="135" type="cobbles 11101000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="136" type="cobbles 11100011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="137" type="cobbles 11100010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138" type="cobbles 11100000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139" type="cobbles 10111111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140" type="cobbles 10111110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141" type="cobbles 10111011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142" type="cobbles 10111010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143" type="cobbles 10111000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144" type="cobbles 10101111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145" type="cobbles 10101110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146" type="cobbles 10101011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147" type="cobbles 10101010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="148" type="cobbles 10101000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="149" type="cobbles 10100011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="150" type="cobbles 10100010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="151" type="cobbles 10100000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="152" type="cobbles 10001111">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="153" type="cobbles 10001110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154" type="cobbles 10001011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155" type="cobbles 10001010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156" type="cobbles 10001000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157" type="cobbles 10000011">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158" type="cobbles 10000010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159" type="cobbles 10000000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160" type="cobbles 00111110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="161" type="cobbles 00111010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="162" type="cobbles 00111000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="163" type="cobbles 00101110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164" type="cobbles 00101010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165" type="cobbles 00101000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166" type="cobbles 00100010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="167" type="cobbles 00100000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="168" type="cobbles 00001110">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="169" type="cobbles 00001010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170" type="cobbles 00001000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171" type="cobbles 00000010">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172" type="cobbles 00000000">
  <properties>
   <property name="road" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173" type="water 11111111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="173" duration="320" />
   <frame tileid="174" duration="320" />
   <frame tileid="175" duration="320" />
   <frame tileid="176" duration="320" />
  </animation>
 </tile>
 <tile id="174" type="water 11111111 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175" type="water 11111111 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176" type="water 11111111 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177" type="water 11111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="177" duration="320" />
   <frame tileid="178" duration="320" />
   <frame tileid="179" duration="320" />
   <frame tileid="180" duration="320" />
  </animation>
 </tile>
 <tile id="178" type="water 11111110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179" type="water 11111110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180" type="water 11111110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="181" type="water 11111011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="181" duration="320" />
   <frame tileid="182" duration="320" />
   <frame tileid="183" duration="320" />
   <frame tileid="184" duration="320" />
  </animation>
 </tile>
 <tile id="182" type="water 11111011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="183" type="water 11111011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="184" type="water 11111011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="185" type="water 11111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="185" duration="320" />
   <frame tileid="186" duration="320" />
   <frame tileid="187" duration="320" />
   <frame tileid="188" duration="320" />
  </animation>
 </tile>
 <tile id="186" type="water 11111010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187" type="water 11111010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188" type="water 11111010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189" type="water 11111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="189" duration="320" />
   <frame tileid="190" duration="320" />
   <frame tileid="191" duration="320" />
   <frame tileid="192" duration="320" />
  </animation>
 </tile>
 <tile id="190" type="water 11111000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191" type="water 11111000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192" type="water 11111000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="193" type="water 11101111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="193" duration="320" />
   <frame tileid="194" duration="320" />
   <frame tileid="195" duration="320" />
   <frame tileid="196" duration="320" />
  </animation>
 </tile>
 <tile id="194" type="water 11101111 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="195" type="water 11101111 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196" type="water 11101111 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197" type="water 11101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="197" duration="320" />
   <frame tileid="198" duration="320" />
   <frame tileid="199" duration="320" />
   <frame tileid="200" duration="320" />
  </animation>
 </tile>
 <tile id="198" type="water 11101110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="199" type="water 11101110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="200" type="water 11101110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="201" type="water 11101011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="201" duration="320" />
   <frame tileid="202" duration="320" />
   <frame tileid="203" duration="320" />
   <frame tileid="204" duration="320" />
  </animation>
 </tile>
 <tile id="202" type="water 11101011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203" type="water 11101011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="204" type="water 11101011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="205" type="water 11101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="205" duration="320" />
   <frame tileid="206" duration="320" />
   <frame tileid="207" duration="320" />
   <frame tileid="208" duration="320" />
  </animation>
 </tile>
 <tile id="206" type="water 11101010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207" type="water 11101010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208" type="water 11101010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209" type="water 11101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="209" duration="320" />
   <frame tileid="210" duration="320" />
   <frame tileid="211" duration="320" />
   <frame tileid="212" duration="320" />
  </animation>
 </tile>
 <tile id="210" type="water 11101000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211" type="water 11101000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="212" type="water 11101000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="213" type="water 11100011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="213" duration="320" />
   <frame tileid="214" duration="320" />
   <frame tileid="215" duration="320" />
   <frame tileid="216" duration="320" />
  </animation>
 </tile>
 <tile id="214" type="water 11100011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="215" type="water 11100011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="216" type="water 11100011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="217" type="water 11100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="217" duration="320" />
   <frame tileid="218" duration="320" />
   <frame tileid="219" duration="320" />
   <frame tileid="220" duration="320" />
  </animation>
 </tile>
 <tile id="218" type="water 11100010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219" type="water 11100010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220" type="water 11100010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="221" type="water 11100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="221" duration="320" />
   <frame tileid="222" duration="320" />
   <frame tileid="223" duration="320" />
   <frame tileid="224" duration="320" />
  </animation>
 </tile>
 <tile id="222" type="water 11100000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223" type="water 11100000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224" type="water 11100000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="225" type="water 10111111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="225" duration="320" />
   <frame tileid="226" duration="320" />
   <frame tileid="227" duration="320" />
   <frame tileid="228" duration="320" />
  </animation>
 </tile>
 <tile id="226" type="water 10111111 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="227" type="water 10111111 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228" type="water 10111111 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229" type="water 10111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="229" duration="320" />
   <frame tileid="230" duration="320" />
   <frame tileid="231" duration="320" />
   <frame tileid="232" duration="320" />
  </animation>
 </tile>
 <tile id="230" type="water 10111110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="231" type="water 10111110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="232" type="water 10111110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="233" type="water 10111011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="233" duration="320" />
   <frame tileid="234" duration="320" />
   <frame tileid="235" duration="320" />
   <frame tileid="236" duration="320" />
  </animation>
 </tile>
 <tile id="234" type="water 10111011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235" type="water 10111011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="236" type="water 10111011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="237" type="water 10111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="237" duration="320" />
   <frame tileid="238" duration="320" />
   <frame tileid="239" duration="320" />
   <frame tileid="240" duration="320" />
  </animation>
 </tile>
 <tile id="238" type="water 10111010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="239" type="water 10111010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="240" type="water 10111010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="241" type="water 10111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="241" duration="320" />
   <frame tileid="242" duration="320" />
   <frame tileid="243" duration="320" />
   <frame tileid="244" duration="320" />
  </animation>
 </tile>
 <tile id="242" type="water 10111000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="243" type="water 10111000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="244" type="water 10111000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="245" type="water 10101111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="245" duration="320" />
   <frame tileid="246" duration="320" />
   <frame tileid="247" duration="320" />
   <frame tileid="248" duration="320" />
  </animation>
 </tile>
 <tile id="246" type="water 10101111 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="247" type="water 10101111 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="248" type="water 10101111 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="249" type="water 10101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="249" duration="320" />
   <frame tileid="250" duration="320" />
   <frame tileid="251" duration="320" />
   <frame tileid="252" duration="320" />
  </animation>
 </tile>
 <tile id="250" type="water 10101110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="251" type="water 10101110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="252" type="water 10101110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="253" type="water 10101011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="253" duration="320" />
   <frame tileid="254" duration="320" />
   <frame tileid="255" duration="320" />
   <frame tileid="256" duration="320" />
  </animation>
 </tile>
 <tile id="254" type="water 10101011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="255" type="water 10101011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="256" type="water 10101011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="257" type="water 10101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="257" duration="320" />
   <frame tileid="258" duration="320" />
   <frame tileid="259" duration="320" />
   <frame tileid="260" duration="320" />
  </animation>
 </tile>
 <tile id="258" type="water 10101010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259" type="water 10101010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260" type="water 10101010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261" type="water 10101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="261" duration="320" />
   <frame tileid="262" duration="320" />
   <frame tileid="263" duration="320" />
   <frame tileid="264" duration="320" />
  </animation>
 </tile>
 <tile id="262" type="water 10101000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263" type="water 10101000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264" type="water 10101000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265" type="water 10100011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="265" duration="320" />
   <frame tileid="266" duration="320" />
   <frame tileid="267" duration="320" />
   <frame tileid="268" duration="320" />
  </animation>
 </tile>
 <tile id="266" type="water 10100011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267" type="water 10100011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268" type="water 10100011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269" type="water 10100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="269" duration="320" />
   <frame tileid="270" duration="320" />
   <frame tileid="271" duration="320" />
   <frame tileid="272" duration="320" />
  </animation>
 </tile>
 <tile id="270" type="water 10100010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="271" type="water 10100010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="272" type="water 10100010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="273" type="water 10100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="273" duration="320" />
   <frame tileid="274" duration="320" />
   <frame tileid="275" duration="320" />
   <frame tileid="276" duration="320" />
  </animation>
 </tile>
 <tile id="274" type="water 10100000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="275" type="water 10100000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="276" type="water 10100000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277" type="water 10001111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="277" duration="320" />
   <frame tileid="278" duration="320" />
   <frame tileid="279" duration="320" />
   <frame tileid="280" duration="320" />
  </animation>
 </tile>
 <tile id="278" type="water 10001111 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279" type="water 10001111 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="280" type="water 10001111 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="281" type="water 10001110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="281" duration="320" />
   <frame tileid="282" duration="320" />
   <frame tileid="283" duration="320" />
   <frame tileid="284" duration="320" />
  </animation>
 </tile>
 <tile id="282" type="water 10001110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="283" type="water 10001110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="284" type="water 10001110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="285" type="water 10001011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="285" duration="320" />
   <frame tileid="286" duration="320" />
   <frame tileid="287" duration="320" />
   <frame tileid="288" duration="320" />
  </animation>
 </tile>
 <tile id="286" type="water 10001011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="287" type="water 10001011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="288" type="water 10001011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289" type="water 10001010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="289" duration="320" />
   <frame tileid="290" duration="320" />
   <frame tileid="291" duration="320" />
   <frame tileid="292" duration="320" />
  </animation>
 </tile>
 <tile id="290" type="water 10001010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291" type="water 10001010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292" type="water 10001010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293" type="water 10001000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="293" duration="320" />
   <frame tileid="294" duration="320" />
   <frame tileid="295" duration="320" />
   <frame tileid="296" duration="320" />
  </animation>
 </tile>
 <tile id="294" type="water 10001000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295" type="water 10001000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296" type="water 10001000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297" type="water 10000011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="297" duration="320" />
   <frame tileid="298" duration="320" />
   <frame tileid="299" duration="320" />
   <frame tileid="300" duration="320" />
  </animation>
 </tile>
 <tile id="298" type="water 10000011 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299" type="water 10000011 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300" type="water 10000011 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301" type="water 10000010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="301" duration="320" />
   <frame tileid="302" duration="320" />
   <frame tileid="303" duration="320" />
   <frame tileid="304" duration="320" />
  </animation>
 </tile>
 <tile id="302" type="water 10000010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="303" type="water 10000010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="304" type="water 10000010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="305" type="water 10000000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="305" duration="320" />
   <frame tileid="306" duration="320" />
   <frame tileid="307" duration="320" />
   <frame tileid="308" duration="320" />
  </animation>
 </tile>
 <tile id="306" type="water 10000000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="307" type="water 10000000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="308" type="water 10000000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="309" type="water 00111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="309" duration="320" />
   <frame tileid="310" duration="320" />
   <frame tileid="311" duration="320" />
   <frame tileid="312" duration="320" />
  </animation>
 </tile>
 <tile id="310" type="water 00111110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311" type="water 00111110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312" type="water 00111110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="313" type="water 00111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="313" duration="320" />
   <frame tileid="314" duration="320" />
   <frame tileid="315" duration="320" />
   <frame tileid="316" duration="320" />
  </animation>
 </tile>
 <tile id="314" type="water 00111010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="315" type="water 00111010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="316" type="water 00111010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="317" type="water 00111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="317" duration="320" />
   <frame tileid="318" duration="320" />
   <frame tileid="319" duration="320" />
   <frame tileid="320" duration="320" />
  </animation>
 </tile>
 <tile id="318" type="water 00111000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="319" type="water 00111000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="320" type="water 00111000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="321" type="water 00101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="321" duration="320" />
   <frame tileid="322" duration="320" />
   <frame tileid="323" duration="320" />
   <frame tileid="324" duration="320" />
  </animation>
 </tile>
 <tile id="322" type="water 00101110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323" type="water 00101110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="324" type="water 00101110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="325" type="water 00101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="325" duration="320" />
   <frame tileid="326" duration="320" />
   <frame tileid="327" duration="320" />
   <frame tileid="328" duration="320" />
  </animation>
 </tile>
 <tile id="326" type="water 00101010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327" type="water 00101010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="328" type="water 00101010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="329" type="water 00101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="329" duration="320" />
   <frame tileid="330" duration="320" />
   <frame tileid="331" duration="320" />
   <frame tileid="332" duration="320" />
  </animation>
 </tile>
 <tile id="330" type="water 00101000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="331" type="water 00101000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332" type="water 00101000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="333" type="water 00100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="333" duration="320" />
   <frame tileid="334" duration="320" />
   <frame tileid="335" duration="320" />
   <frame tileid="336" duration="320" />
  </animation>
 </tile>
 <tile id="334" type="water 00100010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="335" type="water 00100010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="336" type="water 00100010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="337" type="water 00100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="337" duration="320" />
   <frame tileid="338" duration="320" />
   <frame tileid="339" duration="320" />
   <frame tileid="340" duration="320" />
  </animation>
 </tile>
 <tile id="338" type="water 00100000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="339" type="water 00100000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="340" type="water 00100000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="341" type="water 00001110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="341" duration="320" />
   <frame tileid="342" duration="320" />
   <frame tileid="343" duration="320" />
   <frame tileid="344" duration="320" />
  </animation>
 </tile>
 <tile id="342" type="water 00001110 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="343" type="water 00001110 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="344" type="water 00001110 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="345" type="water 00001010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="345" duration="320" />
   <frame tileid="346" duration="320" />
   <frame tileid="347" duration="320" />
   <frame tileid="348" duration="320" />
  </animation>
 </tile>
 <tile id="346" type="water 00001010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="347" type="water 00001010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="348" type="water 00001010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="349" type="water 00001000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="349" duration="320" />
   <frame tileid="350" duration="320" />
   <frame tileid="351" duration="320" />
   <frame tileid="352" duration="320" />
  </animation>
 </tile>
 <tile id="350" type="water 00001000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="351" type="water 00001000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="352" type="water 00001000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="353" type="water 00000010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="353" duration="320" />
   <frame tileid="354" duration="320" />
   <frame tileid="355" duration="320" />
   <frame tileid="356" duration="320" />
  </animation>
 </tile>
 <tile id="354" type="water 00000010 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="355" type="water 00000010 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="356" type="water 00000010 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="357" type="water 00000000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="357" duration="320" />
   <frame tileid="358" duration="320" />
   <frame tileid="359" duration="320" />
   <frame tileid="360" duration="320" />
  </animation>
 </tile>
 <tile id="358" type="water 00000000 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="359" type="water 00000000 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="360" type="water 00000000 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361" type="water 0">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="361" duration="320" />
   <frame tileid="362" duration="320" />
   <frame tileid="363" duration="320" />
   <frame tileid="364" duration="320" />
  </animation>
 </tile>
 <tile id="362" type="water 0 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="363" type="water 0 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="364" type="water 0 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="365" type="water 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="365" duration="320" />
   <frame tileid="366" duration="320" />
   <frame tileid="367" duration="320" />
   <frame tileid="368" duration="320" />
  </animation>
 </tile>
 <tile id="366" type="water 1 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367" type="water 1 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="368" type="water 1 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="369" type="water 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="369" duration="320" />
   <frame tileid="370" duration="320" />
   <frame tileid="371" duration="320" />
   <frame tileid="372" duration="320" />
  </animation>
 </tile>
 <tile id="370" type="water 2 frame 1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="371" type="water 2 frame 2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="372" type="water 2 frame 3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="373" type="shadow east" />
 <tile id="374" type="shadow corner" />
 <tile id="375" type="shadow south" />
 <tile id="376" type="boards" />
 <tile id="377" type="boards" />
 <tile id="378" type="dark boards" />
 <tile id="379" type="dark boards" />
 <tile id="380" type="checks" />
 <tile id="381" type="checks" />
 <tile id="382" type="blue tiles" />
 <tile id="383" type="blue tiles" />
 <tile id="384" type="green tiles" />
 <tile id="385" type="green tiles" />
 <tile id="386" type="lino" />
 <tile id="387" type="lino" />
 <tile id="388" type="marble" />
 <tile id="389" type="marble" />
 <tile id="390" type="flagstones" />
 <tile id="391" type="flagstones" />
 <tile id="392" type="red rug" />
 <tile id="393" type="red rug" />
 <tile id="394" type="red rug" />
 <tile id="395" type="red mat" />
 <tile id="396" type="red mat" />
 <tile id="397" type="gold rug" />
 <tile id="398" type="gold rug" />
 <tile id="399" type="gold rug" />
 <tile id="400" type="gold mat" />
 <tile id="401" type="gold mat" />
 <tile id="402" type="green rug" />
 <tile id="403" type="green rug" />
 <tile id="404" type="green rug" />
 <tile id="405" type="green mat" />
 <tile id="406" type="green mat" />
 <tile id="407" type="bath mat" />
 <tile id="408" type="boards" />
 <tile id="409" type="boards" />
 <tile id="410" type="dark boards" />
 <tile id="411" type="dark boards" />
 <tile id="412" type="checks" />
 <tile id="413" type="checks" />
 <tile id="414" type="blue tiles" />
 <tile id="415" type="blue tiles" />
 <tile id="416" type="green tiles" />
 <tile id="417" type="green tiles" />
 <tile id="418" type="lino" />
 <tile id="419" type="lino" />
 <tile id="420" type="marble" />
 <tile id="421" type="marble" />
 <tile id="422" type="flagstones" />
 <tile id="423" type="flagstones" />
 <tile id="424" type="red rug" />
 <tile id="425" type="red rug" />
 <tile id="426" type="red rug" />
 <tile id="427" type="blue mat" />
 <tile id="428" type="blue mat" />
 <tile id="429" type="gold rug" />
 <tile id="430" type="gold rug" />
 <tile id="431" type="gold rug" />
 <tile id="432" type="purple mat" />
 <tile id="433" type="purple mat" />
 <tile id="434" type="green rug" />
 <tile id="435" type="green rug" />
 <tile id="436" type="green rug" />
 <tile id="437" type="blue rug" />
 <tile id="438" type="blue rug" />
 <tile id="439" type="blue rug" />
 <tile id="440" type="purple rug" />
 <tile id="441" type="purple rug" />
 <tile id="442" type="purple rug" />
 <tile id="443" type="doormat" />
 <tile id="444" type="shallows" />
 <tile id="456" type="red rug" />
 <tile id="457" type="red rug" />
 <tile id="458" type="red rug" />
 <tile id="461" type="gold rug" />
 <tile id="462" type="gold rug" />
 <tile id="463" type="gold rug" />
 <tile id="466" type="green rug" />
 <tile id="467" type="green rug" />
 <tile id="468" type="green rug" />
 <tile id="469" type="blue rug" />
 <tile id="470" type="blue rug" />
 <tile id="471" type="blue rug" />
 <tile id="472" type="purple rug" />
 <tile id="473" type="purple rug" />
 <tile id="474" type="purple rug" />
 <tile id="501" type="blue rug" />
 <tile id="502" type="blue rug" />
 <tile id="503" type="blue rug" />
 <tile id="504" type="purple rug" />
 <tile id="505" type="purple rug" />
 <tile id="506" type="purple rug" />
 <wangsets>
  <wangset name="lush grass" type="mixed" tile="-1">
   <wangcolor name="lush grass" color="#e5b23e" tile="-1" probability="1" />
   <wangtile tileid="32" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="34" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="35" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="37" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="38" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="40" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="41" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="44" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="46" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="47" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="48" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="49" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="50" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="51" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="53" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="55" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="56" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="57" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="60" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="61" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="62" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="63" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="64" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="67" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="68" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="69" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="70" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="72" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="73" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="74" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="75" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="76" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="path" type="mixed" tile="-1">
   <wangcolor name="path" color="#e5b23e" tile="-1" probability="1" />
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="81" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="82" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="83" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="84" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="85" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="88" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="89" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="90" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="91" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="92" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="94" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="95" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="96" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="98" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="99" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="100" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="101" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="102" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="103" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="104" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="107" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="108" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="109" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="113" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="114" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="115" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="116" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="117" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="118" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="119" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="120" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="121" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="122" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="123" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="124" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="125" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="cobbles" type="mixed" tile="-1">
   <wangcolor name="cobbles" color="#e5b23e" tile="-1" probability="1" />
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="128" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="129" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="131" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="132" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="133" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="134" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="136" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="137" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="138" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="140" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="141" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="143" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="144" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="145" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="147" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="149" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="150" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="152" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="153" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="154" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="155" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="157" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="158" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="159" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="160" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="161" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="162" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="163" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="164" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="165" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="166" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="167" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="168" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="169" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="170" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="171" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="172" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
  <wangset name="water" type="mixed" tile="-1">
   <wangcolor name="water" color="#e5b23e" tile="-1" probability="1" />
   <wangtile tileid="173" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="181" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="189" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="193" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="197" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="201" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="205" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="209" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="217" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="221" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="225" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="229" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="233" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="237" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="241" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="245" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="249" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="253" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="257" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="261" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="265" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="269" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="273" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="277" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="281" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="285" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="289" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="293" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="297" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="301" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="305" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="309" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="313" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="317" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="321" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="325" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="329" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="333" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="337" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="341" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="345" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="349" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="353" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="357" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
