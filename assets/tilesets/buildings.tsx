<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="buildings" tilewidth="16" tileheight="16" tilecount="640" columns="32">
 <image source="buildings.png" width="512" height="320" />
 <tile id="0" type="wall top 11111111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="wall top 11111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2" type="wall top 11111011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="wall top 11111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" type="wall top 11111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" type="wall top 11101111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="6" type="wall top 11101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7" type="wall top 11101011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="8" type="wall top 11101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9" type="wall top 11101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="10" type="wall top 11100011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="11" type="wall top 11100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="12" type="wall top 11100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="13" type="wall top 10111111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="14" type="wall top 10111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="15" type="wall top 10111011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="16" type="wall top 10111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="17" type="wall top 10111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="18" type="wall top 10101111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19" type="wall top 10101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20" type="wall top 10101011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21" type="wall top 10101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22" type="wall top 10101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23" type="wall top 10100011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="24" type="wall top 10100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25" type="wall top 10100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26" type="wall top 10001111">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27" type="wall top 10001110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28" type="wall top 10001011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29" type="wall top 10001010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30" type="wall top 10001000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31" type="wall top 10000011">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="32" type="wall top 10000010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="33" type="wall top 10000000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="34" type="wall top 00111110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="35" type="wall top 00111010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="36" type="wall top 00111000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37" type="wall top 00101110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="38" type="wall top 00101010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39" type="wall top 00101000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="40" type="wall top 00100010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="41" type="wall top 00100000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="42" type="wall top 00001110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="43" type="wall top 00001010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="44" type="wall top 00001000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="45" type="wall top 00000010">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46" type="wall top 00000000">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47" type="plain wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48" type="rose wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49" type="green wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50" type="blue wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51" type="panelled wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52" type="tiled wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53" type="doorway" />
 <tile id="54" type="wall shadow north" />
 <tile id="55" type="wall shadow west" />
 <tile id="56" type="wall shadow northwest" />
 <tile id="57" type="inside window" />
 <tile id="58" type="inside window" />
 <tile id="59" type="bottles" />
 <tile id="60" type="bottles" />
 <tile id="61" type="picture" />
 <tile id="62" type="portrait" />
 <tile id="63" type="wall clock" />
 <tile id="64" type="pans" />
 <tile id="65" type="shelf" />
 <tile id="66" type="menu" />
 <tile id="67" type="cream facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="68" type="cream facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="69" type="cream facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="70" type="cream storey" />
 <tile id="71" type="cream storey" />
 <tile id="72" type="cream storey" />
 <tile id="73" type="cream storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="74" type="cream storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="75" type="pink facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="76" type="pink facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="77" type="pink facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="78" type="red awning" />
 <tile id="79" type="plain wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="80" type="rose wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81" type="green wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82" type="blue wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83" type="panelled wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84" type="tiled wall">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85" type="doorway" />
 <tile id="86" type="pink storey" />
 <tile id="87" type="pink storey" />
 <tile id="88" type="pink storey" />
 <tile id="89" type="inside window" />
 <tile id="90" type="inside window" />
 <tile id="91" type="bottles" />
 <tile id="92" type="bottles" />
 <tile id="93" type="picture" />
 <tile id="94" type="portrait" />
 <tile id="95" type="wall clock" />
 <tile id="96" type="pans" />
 <tile id="97" type="shelf" />
 <tile id="98" type="menu" />
 <tile id="99" type="cream facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="100" type="cream facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="101" type="cream facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="102" type="cream storey" />
 <tile id="103" type="cream storey" />
 <tile id="104" type="cream storey" />
 <tile id="105" type="cream storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106" type="cream storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107" type="pink facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108" type="pink facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109" type="pink facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110" type="pink storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="111" type="pink storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112" type="white facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="113" type="white facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114" type="white facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="115" type="white storey" />
 <tile id="116" type="white storey" />
 <tile id="117" type="white storey" />
 <tile id="118" type="pink storey" />
 <tile id="119" type="pink storey" />
 <tile id="120" type="pink storey" />
 <tile id="121" type="white storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="122" type="white storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="123" type="yellow facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="124" type="yellow facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="125" type="yellow facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="126" type="yellow storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="127" type="yellow storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="128" type="yellow storey" />
 <tile id="129" type="yellow storey" />
 <tile id="130" type="yellow storey" />
 <tile id="131" type="sage facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="132" type="sage facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="133" type="sage facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="134" type="sage storey" />
 <tile id="135" type="sage storey" />
 <tile id="136" type="sage storey" />
 <tile id="137" type="sage storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="138" type="sage storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="139" type="planks facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="140" type="planks facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141" type="planks facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="142" type="pink storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="143" type="pink storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="144" type="white facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="145" type="white facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="146" type="white facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="147" type="white storey" />
 <tile id="148" type="white storey" />
 <tile id="149" type="white storey" />
 <tile id="150" type="planks storey" />
 <tile id="151" type="planks storey" />
 <tile id="152" type="planks storey" />
 <tile id="153" type="white storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154" type="white storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="155" type="yellow facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="156" type="yellow facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="157" type="yellow facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="158" type="yellow storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="159" type="yellow storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="160" type="yellow storey" />
 <tile id="161" type="yellow storey" />
 <tile id="162" type="yellow storey" />
 <tile id="163" type="sage facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="164" type="sage facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="165" type="sage facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="166" type="sage storey" />
 <tile id="167" type="sage storey" />
 <tile id="168" type="sage storey" />
 <tile id="169" type="sage storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="170" type="sage storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="171" type="planks facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="172" type="planks facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="173" type="planks facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="174" type="planks storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="175" type="planks storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="176" type="brick facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="177" type="brick facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="178" type="brick facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="179" type="brick storey" />
 <tile id="180" type="brick storey" />
 <tile id="181" type="brick storey" />
 <tile id="182" type="planks storey" />
 <tile id="183" type="planks storey" />
 <tile id="184" type="planks storey" />
 <tile id="185" type="brick storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="186" type="brick storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="187" type="stone facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="188" type="stone facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="189" type="stone facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="190" type="stone storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="191" type="stone storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="192" type="stone storey" />
 <tile id="193" type="stone storey" />
 <tile id="194" type="stone storey" />
 <tile id="195" type="timber facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="196" type="timber facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="197" type="timber facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="198" type="timber storey" />
 <tile id="199" type="timber storey" />
 <tile id="200" type="timber storey" />
 <tile id="201" type="timber storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202" type="timber storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="203" type="red door" />
 <tile id="204" type="red double door" />
 <tile id="205" type="red double door" />
 <tile id="206" type="planks storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="207" type="planks storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="208" type="brick facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="209" type="brick facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="210" type="brick facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="211" type="brick storey" />
 <tile id="212" type="brick storey" />
 <tile id="213" type="brick storey" />
 <tile id="214" type="gold door" />
 <tile id="215" type="gold double door" />
 <tile id="216" type="gold double door" />
 <tile id="217" type="brick storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="218" type="brick storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="219" type="stone facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="220" type="stone facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="221" type="stone facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="222" type="stone storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="223" type="stone storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="224" type="stone storey" />
 <tile id="225" type="stone storey" />
 <tile id="226" type="stone storey" />
 <tile id="227" type="timber facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="228" type="timber facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="229" type="timber facade">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="230" type="timber storey" />
 <tile id="231" type="timber storey" />
 <tile id="232" type="timber storey" />
 <tile id="233" type="timber storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="234" type="timber storey window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="235" type="red door" />
 <tile id="236" type="red double door" />
 <tile id="237" type="red double door" />
 <tile id="238" type="gold awning" />
 <tile id="239" type="green door" />
 <tile id="240" type="green double door" />
 <tile id="241" type="green double door" />
 <tile id="242" type="green awning" />
 <tile id="243" type="blue door" />
 <tile id="244" type="blue double door" />
 <tile id="245" type="blue double door" />
 <tile id="246" type="gold door" />
 <tile id="247" type="gold double door" />
 <tile id="248" type="gold double door" />
 <tile id="249" type="blue awning" />
 <tile id="250" type="purple door" />
 <tile id="251" type="purple double door" />
 <tile id="252" type="purple double door" />
 <tile id="253" type="purple awning" />
 <tile id="254" type="wood door" />
 <tile id="255" type="wood awning" />
 <tile id="256" type="wood double door" />
 <tile id="257" type="wood double door" />
 <tile id="258" type="green window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="259" type="green window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="260" type="red window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="261" type="red window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="262" type="cream window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="263" type="cream window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="264" type="wood window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="265" type="wood window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="266" type="shop window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="267" type="shop window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="268" type="shop window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="269" type="lantern">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="270" type="ivy" />
 <tile id="271" type="green door" />
 <tile id="272" type="green double door" />
 <tile id="273" type="green double door" />
 <tile id="275" type="blue door" />
 <tile id="276" type="blue double door" />
 <tile id="277" type="blue double door" />
 <tile id="278" type="pharmacy sign" />
 <tile id="279" type="pharmacy sign" />
 <tile id="280" type="pharmacy sign" />
 <tile id="281" type="pharmacy sign" />
 <tile id="282" type="purple door" />
 <tile id="283" type="purple double door" />
 <tile id="284" type="purple double door" />
 <tile id="286" type="wood door" />
 <tile id="288" type="wood double door" />
 <tile id="289" type="wood double door" />
 <tile id="290" type="green window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="291" type="green window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="292" type="red window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="293" type="red window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="294" type="cream window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="295" type="cream window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="296" type="wood window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="297" type="wood window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298" type="shop window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="299" type="shop window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="300" type="shop window">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="301" type="lantern">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="302" type="ivy" />
 <tile id="303" type="hobbs cafe sign" />
 <tile id="304" type="hobbs cafe sign" />
 <tile id="305" type="hobbs cafe sign" />
 <tile id="306" type="hobbs cafe sign" />
 <tile id="307" type="hobbs cafe sign" />
 <tile id="308" type="rose &amp; crown sign" />
 <tile id="309" type="rose &amp; crown sign" />
 <tile id="310" type="rose &amp; crown sign" />
 <tile id="311" type="rose &amp; crown sign" />
 <tile id="312" type="rose &amp; crown sign" />
 <tile id="313" type="rose &amp; crown sign" />
 <tile id="314" type="willows market sign" />
 <tile id="315" type="willows market sign" />
 <tile id="316" type="willows market sign" />
 <tile id="317" type="willows market sign" />
 <tile id="318" type="willows market sign" />
 <tile id="319" type="willows market sign" />
 <tile id="320" type="harvey oak supply sign" />
 <tile id="321" type="harvey oak supply sign" />
 <tile id="322" type="harvey oak supply sign" />
 <tile id="323" type="harvey oak supply sign" />
 <tile id="324" type="harvey oak supply sign" />
 <tile id="325" type="harvey oak supply sign" />
 <tile id="326" type="harvey oak supply sign" />
 <tile id="327" type="harvey oak supply sign" />
 <tile id="328" type="oak hill college sign" />
 <tile id="329" type="oak hill college sign" />
 <tile id="330" type="oak hill college sign" />
 <tile id="331" type="oak hill college sign" />
 <tile id="332" type="oak hill college sign" />
 <tile id="333" type="oak hill college sign" />
 <tile id="334" type="oak hill college sign" />
 <tile id="335" type="oak hill dorm sign" />
 <tile id="336" type="oak hill dorm sign" />
 <tile id="337" type="oak hill dorm sign" />
 <tile id="338" type="oak hill dorm sign" />
 <tile id="339" type="oak hill dorm sign" />
 <tile id="340" type="oak hill dorm sign" />
 <tile id="341" type="studios sign" />
 <tile id="342" type="studios sign" />
 <tile id="343" type="studios sign" />
 <tile id="344" type="studios sign" />
 <tile id="345" type="inn sign" />
 <tile id="346" type="inn sign" />
 <tile id="347" type="shop sign" />
 <tile id="348" type="shop sign" />
 <tile id="349" type="shop sign" />
 <tile id="350" type="doorway left" />
 <tile id="351" type="doorway right" />
 <tile id="352" type="bakery sign" />
 <tile id="353" type="bakery sign" />
 <tile id="354" type="bakery sign" />
 <tile id="355" type="museum sign" />
 <tile id="356" type="museum sign" />
 <tile id="357" type="museum sign" />
 <tile id="358" type="library sign" />
 <tile id="359" type="library sign" />
 <tile id="360" type="library sign" />
 <tile id="361" type="library sign" />
 <tile id="382" type="doorway left" />
 <tile id="383" type="doorway right" />
 <wangsets>
  <wangset name="wall top" type="mixed" tile="-1">
   <wangcolor name="wall top" color="#e5b23e" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="4" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="5" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="6" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="8" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="10" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="11" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="14" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="15" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="16" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="17" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="19" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="22" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="26" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="28" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="31" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="32" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="35" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="38" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="39" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="43" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="44" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="46" wangid="0,0,0,0,0,0,0,0" />
  </wangset>
 </wangsets>
</tileset>
