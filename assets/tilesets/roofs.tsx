<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="roofs" tilewidth="16" tileheight="16" tilecount="1408" columns="32">
 <image source="roofs.png" width="512" height="704" />
 <tile id="0" type="red large hipped roof" />
 <tile id="1" type="red large hipped roof" />
 <tile id="2" type="red large hipped roof" />
 <tile id="3" type="red large hipped roof" />
 <tile id="4" type="red large hipped roof" />
 <tile id="5" type="red large hipped roof" />
 <tile id="6" type="red large hipped roof" />
 <tile id="7" type="red hipped roof" />
 <tile id="8" type="red hipped roof" />
 <tile id="9" type="red hipped roof" />
 <tile id="10" type="red hipped roof" />
 <tile id="11" type="red hipped roof" />
 <tile id="12" type="red roof" />
 <tile id="13" type="red roof" />
 <tile id="14" type="red roof" />
 <tile id="15" type="red gable" />
 <tile id="16" type="red gable" />
 <tile id="17" type="red gable" />
 <tile id="18" type="red gable" />
 <tile id="19" type="red gable" />
 <tile id="20" type="red dormer" />
 <tile id="21" type="red dormer" />
 <tile id="22" type="red dormer" />
 <tile id="23" type="red chimney" />
 <tile id="24" type="red chimney" />
 <tile id="25" type="red skylight" />
 <tile id="26" type="red shingles 0" />
 <tile id="27" type="red shingles 1" />
 <tile id="28" type="red shingles 2" />
 <tile id="29" type="brown shingles 0" />
 <tile id="30" type="brown shingles 1" />
 <tile id="31" type="brown shingles 2" />
 <tile id="32" type="red large hipped roof" />
 <tile id="33" type="red large hipped roof" />
 <tile id="34" type="red large hipped roof" />
 <tile id="35" type="red large hipped roof" />
 <tile id="36" type="red large hipped roof" />
 <tile id="37" type="red large hipped roof" />
 <tile id="38" type="red large hipped roof" />
 <tile id="39" type="red hipped roof" />
 <tile id="40" type="red hipped roof" />
 <tile id="41" type="red hipped roof" />
 <tile id="42" type="red hipped roof" />
 <tile id="43" type="red hipped roof" />
 <tile id="44" type="red roof" />
 <tile id="45" type="red roof" />
 <tile id="46" type="red roof" />
 <tile id="47" type="red gable" />
 <tile id="48" type="red gable" />
 <tile id="49" type="red gable" />
 <tile id="50" type="red gable" />
 <tile id="51" type="red gable" />
 <tile id="52" type="red dormer" />
 <tile id="53" type="red dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54" type="red dormer" />
 <tile id="55" type="red chimney" />
 <tile id="56" type="red chimney" />
 <tile id="57" type="red skylight" />
 <tile id="58" type="slate shingles 0" />
 <tile id="59" type="brown hipped roof" />
 <tile id="60" type="brown hipped roof" />
 <tile id="61" type="brown hipped roof" />
 <tile id="62" type="brown hipped roof" />
 <tile id="63" type="brown hipped roof" />
 <tile id="64" type="red large hipped roof" />
 <tile id="65" type="red large hipped roof" />
 <tile id="66" type="red large hipped roof" />
 <tile id="67" type="red large hipped roof" />
 <tile id="68" type="red large hipped roof" />
 <tile id="69" type="red large hipped roof" />
 <tile id="70" type="red large hipped roof" />
 <tile id="71" type="red hipped roof" />
 <tile id="72" type="red hipped roof" />
 <tile id="73" type="red hipped roof" />
 <tile id="74" type="red hipped roof" />
 <tile id="75" type="red hipped roof" />
 <tile id="76" type="red roof" />
 <tile id="77" type="red roof" />
 <tile id="78" type="red roof" />
 <tile id="79" type="red gable" />
 <tile id="80" type="red gable" />
 <tile id="81" type="red gable" />
 <tile id="82" type="red gable" />
 <tile id="83" type="red gable" />
 <tile id="84" type="brown large hipped roof" />
 <tile id="85" type="brown large hipped roof" />
 <tile id="86" type="brown large hipped roof" />
 <tile id="87" type="brown large hipped roof" />
 <tile id="88" type="brown large hipped roof" />
 <tile id="89" type="brown large hipped roof" />
 <tile id="90" type="brown large hipped roof" />
 <tile id="91" type="brown hipped roof" />
 <tile id="92" type="brown hipped roof" />
 <tile id="93" type="brown hipped roof" />
 <tile id="94" type="brown hipped roof" />
 <tile id="95" type="brown hipped roof" />
 <tile id="96" type="red large hipped roof" />
 <tile id="97" type="red large hipped roof" />
 <tile id="98" type="red large hipped roof" />
 <tile id="99" type="red large hipped roof" />
 <tile id="100" type="red large hipped roof" />
 <tile id="101" type="red large hipped roof" />
 <tile id="102" type="red large hipped roof" />
 <tile id="103" type="red hipped roof" />
 <tile id="104" type="red hipped roof" />
 <tile id="105" type="red hipped roof" />
 <tile id="106" type="red hipped roof" />
 <tile id="107" type="red hipped roof" />
 <tile id="108" type="red roof" />
 <tile id="109" type="red roof" />
 <tile id="110" type="red roof" />
 <tile id="111" type="red gable" />
 <tile id="112" type="red gable" />
 <tile id="113" type="red gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="114" type="red gable" />
 <tile id="115" type="red gable" />
 <tile id="116" type="brown large hipped roof" />
 <tile id="117" type="brown large hipped roof" />
 <tile id="118" type="brown large hipped roof" />
 <tile id="119" type="brown large hipped roof" />
 <tile id="120" type="brown large hipped roof" />
 <tile id="121" type="brown large hipped roof" />
 <tile id="122" type="brown large hipped roof" />
 <tile id="123" type="brown hipped roof" />
 <tile id="124" type="brown hipped roof" />
 <tile id="125" type="brown hipped roof" />
 <tile id="126" type="brown hipped roof" />
 <tile id="127" type="brown hipped roof" />
 <tile id="128" type="red large hipped roof" />
 <tile id="129" type="red large hipped roof" />
 <tile id="130" type="red large hipped roof" />
 <tile id="131" type="red large hipped roof" />
 <tile id="132" type="red large hipped roof" />
 <tile id="133" type="red large hipped roof" />
 <tile id="134" type="red large hipped roof" />
 <tile id="135" type="red hipped roof" />
 <tile id="136" type="red hipped roof" />
 <tile id="137" type="red hipped roof" />
 <tile id="138" type="red hipped roof" />
 <tile id="139" type="red hipped roof" />
 <tile id="140" type="red roof" />
 <tile id="141" type="red roof" />
 <tile id="142" type="red roof" />
 <tile id="143" type="brown roof" />
 <tile id="144" type="brown roof" />
 <tile id="145" type="brown roof" />
 <tile id="146" type="brown chimney" />
 <tile id="147" type="brown chimney" />
 <tile id="148" type="brown large hipped roof" />
 <tile id="149" type="brown large hipped roof" />
 <tile id="150" type="brown large hipped roof" />
 <tile id="151" type="brown large hipped roof" />
 <tile id="152" type="brown large hipped roof" />
 <tile id="153" type="brown large hipped roof" />
 <tile id="154" type="brown large hipped roof" />
 <tile id="155" type="brown hipped roof" />
 <tile id="156" type="brown hipped roof" />
 <tile id="157" type="brown hipped roof" />
 <tile id="158" type="brown hipped roof" />
 <tile id="159" type="brown hipped roof" />
 <tile id="160" type="red large hipped roof" />
 <tile id="161" type="red large hipped roof" />
 <tile id="162" type="red large hipped roof" />
 <tile id="163" type="red large hipped roof" />
 <tile id="164" type="red large hipped roof" />
 <tile id="165" type="red large hipped roof" />
 <tile id="166" type="red large hipped roof" />
 <tile id="167" type="red hipped roof" />
 <tile id="168" type="red hipped roof" />
 <tile id="169" type="red hipped roof" />
 <tile id="170" type="red hipped roof" />
 <tile id="171" type="red hipped roof" />
 <tile id="172" type="brown dormer" />
 <tile id="173" type="brown dormer" />
 <tile id="174" type="brown dormer" />
 <tile id="175" type="brown roof" />
 <tile id="176" type="brown roof" />
 <tile id="177" type="brown roof" />
 <tile id="178" type="brown chimney" />
 <tile id="179" type="brown chimney" />
 <tile id="180" type="brown large hipped roof" />
 <tile id="181" type="brown large hipped roof" />
 <tile id="182" type="brown large hipped roof" />
 <tile id="183" type="brown large hipped roof" />
 <tile id="184" type="brown large hipped roof" />
 <tile id="185" type="brown large hipped roof" />
 <tile id="186" type="brown large hipped roof" />
 <tile id="187" type="brown hipped roof" />
 <tile id="188" type="brown hipped roof" />
 <tile id="189" type="brown hipped roof" />
 <tile id="190" type="brown hipped roof" />
 <tile id="191" type="brown hipped roof" />
 <tile id="192" type="red large hipped roof" />
 <tile id="193" type="red large hipped roof" />
 <tile id="194" type="red large hipped roof" />
 <tile id="195" type="red large hipped roof" />
 <tile id="196" type="red large hipped roof" />
 <tile id="197" type="red large hipped roof" />
 <tile id="198" type="red large hipped roof" />
 <tile id="199" type="brown gable" />
 <tile id="200" type="brown gable" />
 <tile id="201" type="brown gable" />
 <tile id="202" type="brown gable" />
 <tile id="203" type="brown gable" />
 <tile id="204" type="brown dormer" />
 <tile id="205" type="brown dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="206" type="brown dormer" />
 <tile id="207" type="brown roof" />
 <tile id="208" type="brown roof" />
 <tile id="209" type="brown roof" />
 <tile id="210" type="brown skylight" />
 <tile id="211" type="slate skylight" />
 <tile id="212" type="brown large hipped roof" />
 <tile id="213" type="brown large hipped roof" />
 <tile id="214" type="brown large hipped roof" />
 <tile id="215" type="brown large hipped roof" />
 <tile id="216" type="brown large hipped roof" />
 <tile id="217" type="brown large hipped roof" />
 <tile id="218" type="brown large hipped roof" />
 <tile id="219" type="brown hipped roof" />
 <tile id="220" type="brown hipped roof" />
 <tile id="221" type="brown hipped roof" />
 <tile id="222" type="brown hipped roof" />
 <tile id="223" type="brown hipped roof" />
 <tile id="224" type="red large hipped roof" />
 <tile id="225" type="red large hipped roof" />
 <tile id="226" type="red large hipped roof" />
 <tile id="227" type="red large hipped roof" />
 <tile id="228" type="red large hipped roof" />
 <tile id="229" type="red large hipped roof" />
 <tile id="230" type="red large hipped roof" />
 <tile id="231" type="brown gable" />
 <tile id="232" type="brown gable" />
 <tile id="233" type="brown gable" />
 <tile id="234" type="brown gable" />
 <tile id="235" type="brown gable" />
 <tile id="236" type="slate roof" />
 <tile id="237" type="slate roof" />
 <tile id="238" type="slate roof" />
 <tile id="239" type="brown roof" />
 <tile id="240" type="brown roof" />
 <tile id="241" type="brown roof" />
 <tile id="242" type="brown skylight" />
 <tile id="243" type="slate skylight" />
 <tile id="244" type="brown large hipped roof" />
 <tile id="245" type="brown large hipped roof" />
 <tile id="246" type="brown large hipped roof" />
 <tile id="247" type="brown large hipped roof" />
 <tile id="248" type="brown large hipped roof" />
 <tile id="249" type="brown large hipped roof" />
 <tile id="250" type="brown large hipped roof" />
 <tile id="251" type="slate hipped roof" />
 <tile id="252" type="slate hipped roof" />
 <tile id="253" type="slate hipped roof" />
 <tile id="254" type="slate hipped roof" />
 <tile id="255" type="slate hipped roof" />
 <tile id="256" type="red large hipped roof" />
 <tile id="257" type="red large hipped roof" />
 <tile id="258" type="red large hipped roof" />
 <tile id="259" type="red large hipped roof" />
 <tile id="260" type="red large hipped roof" />
 <tile id="261" type="red large hipped roof" />
 <tile id="262" type="red large hipped roof" />
 <tile id="263" type="brown gable" />
 <tile id="264" type="brown gable" />
 <tile id="265" type="brown gable" />
 <tile id="266" type="brown gable" />
 <tile id="267" type="brown gable" />
 <tile id="268" type="slate roof" />
 <tile id="269" type="slate roof" />
 <tile id="270" type="slate roof" />
 <tile id="271" type="brown roof" />
 <tile id="272" type="brown roof" />
 <tile id="273" type="brown roof" />
 <tile id="274" type="slate shingles 1" />
 <tile id="275" type="slate shingles 2" />
 <tile id="276" type="brown large hipped roof" />
 <tile id="277" type="brown large hipped roof" />
 <tile id="278" type="brown large hipped roof" />
 <tile id="279" type="brown large hipped roof" />
 <tile id="280" type="brown large hipped roof" />
 <tile id="281" type="brown large hipped roof" />
 <tile id="282" type="brown large hipped roof" />
 <tile id="283" type="slate hipped roof" />
 <tile id="284" type="slate hipped roof" />
 <tile id="285" type="slate hipped roof" />
 <tile id="286" type="slate hipped roof" />
 <tile id="287" type="slate hipped roof" />
 <tile id="288" type="slate large hipped roof" />
 <tile id="289" type="slate large hipped roof" />
 <tile id="290" type="slate large hipped roof" />
 <tile id="291" type="slate large hipped roof" />
 <tile id="292" type="slate large hipped roof" />
 <tile id="293" type="slate large hipped roof" />
 <tile id="294" type="slate large hipped roof" />
 <tile id="295" type="brown gable" />
 <tile id="296" type="brown gable" />
 <tile id="297" type="brown gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="298" type="brown gable" />
 <tile id="299" type="brown gable" />
 <tile id="300" type="slate roof" />
 <tile id="301" type="slate roof" />
 <tile id="302" type="slate roof" />
 <tile id="303" type="slate gable" />
 <tile id="304" type="slate gable" />
 <tile id="305" type="slate gable" />
 <tile id="306" type="slate gable" />
 <tile id="307" type="slate gable" />
 <tile id="308" type="brown large hipped roof" />
 <tile id="309" type="brown large hipped roof" />
 <tile id="310" type="brown large hipped roof" />
 <tile id="311" type="brown large hipped roof" />
 <tile id="312" type="brown large hipped roof" />
 <tile id="313" type="brown large hipped roof" />
 <tile id="314" type="brown large hipped roof" />
 <tile id="315" type="slate hipped roof" />
 <tile id="316" type="slate hipped roof" />
 <tile id="317" type="slate hipped roof" />
 <tile id="318" type="slate hipped roof" />
 <tile id="319" type="slate hipped roof" />
 <tile id="320" type="slate large hipped roof" />
 <tile id="321" type="slate large hipped roof" />
 <tile id="322" type="slate large hipped roof" />
 <tile id="323" type="slate large hipped roof" />
 <tile id="324" type="slate large hipped roof" />
 <tile id="325" type="slate large hipped roof" />
 <tile id="326" type="slate large hipped roof" />
 <tile id="327" type="slate dormer" />
 <tile id="328" type="slate dormer" />
 <tile id="329" type="slate dormer" />
 <tile id="330" type="slate chimney" />
 <tile id="331" type="slate chimney" />
 <tile id="332" type="slate roof" />
 <tile id="333" type="slate roof" />
 <tile id="334" type="slate roof" />
 <tile id="335" type="slate gable" />
 <tile id="336" type="slate gable" />
 <tile id="337" type="slate gable" />
 <tile id="338" type="slate gable" />
 <tile id="339" type="slate gable" />
 <tile id="340" type="brown large hipped roof" />
 <tile id="341" type="brown large hipped roof" />
 <tile id="342" type="brown large hipped roof" />
 <tile id="343" type="brown large hipped roof" />
 <tile id="344" type="brown large hipped roof" />
 <tile id="345" type="brown large hipped roof" />
 <tile id="346" type="brown large hipped roof" />
 <tile id="347" type="slate hipped roof" />
 <tile id="348" type="slate hipped roof" />
 <tile id="349" type="slate hipped roof" />
 <tile id="350" type="slate hipped roof" />
 <tile id="351" type="slate hipped roof" />
 <tile id="352" type="slate large hipped roof" />
 <tile id="353" type="slate large hipped roof" />
 <tile id="354" type="slate large hipped roof" />
 <tile id="355" type="slate large hipped roof" />
 <tile id="356" type="slate large hipped roof" />
 <tile id="357" type="slate large hipped roof" />
 <tile id="358" type="slate large hipped roof" />
 <tile id="359" type="slate dormer" />
 <tile id="360" type="slate dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="361" type="slate dormer" />
 <tile id="362" type="slate chimney" />
 <tile id="363" type="slate chimney" />
 <tile id="364" type="slate roof" />
 <tile id="365" type="slate roof" />
 <tile id="366" type="slate roof" />
 <tile id="367" type="slate gable" />
 <tile id="368" type="slate gable" />
 <tile id="369" type="slate gable" />
 <tile id="370" type="slate gable" />
 <tile id="371" type="slate gable" />
 <tile id="372" type="blue large hipped roof" />
 <tile id="373" type="blue large hipped roof" />
 <tile id="374" type="blue large hipped roof" />
 <tile id="375" type="blue large hipped roof" />
 <tile id="376" type="blue large hipped roof" />
 <tile id="377" type="blue large hipped roof" />
 <tile id="378" type="blue large hipped roof" />
 <tile id="379" type="slate hipped roof" />
 <tile id="380" type="slate hipped roof" />
 <tile id="381" type="slate hipped roof" />
 <tile id="382" type="slate hipped roof" />
 <tile id="383" type="slate hipped roof" />
 <tile id="384" type="slate large hipped roof" />
 <tile id="385" type="slate large hipped roof" />
 <tile id="386" type="slate large hipped roof" />
 <tile id="387" type="slate large hipped roof" />
 <tile id="388" type="slate large hipped roof" />
 <tile id="389" type="slate large hipped roof" />
 <tile id="390" type="slate large hipped roof" />
 <tile id="391" type="blue hipped roof" />
 <tile id="392" type="blue hipped roof" />
 <tile id="393" type="blue hipped roof" />
 <tile id="394" type="blue hipped roof" />
 <tile id="395" type="blue hipped roof" />
 <tile id="396" type="blue roof" />
 <tile id="397" type="blue roof" />
 <tile id="398" type="blue roof" />
 <tile id="399" type="slate gable" />
 <tile id="400" type="slate gable" />
 <tile id="401" type="slate gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="402" type="slate gable" />
 <tile id="403" type="slate gable" />
 <tile id="404" type="blue large hipped roof" />
 <tile id="405" type="blue large hipped roof" />
 <tile id="406" type="blue large hipped roof" />
 <tile id="407" type="blue large hipped roof" />
 <tile id="408" type="blue large hipped roof" />
 <tile id="409" type="blue large hipped roof" />
 <tile id="410" type="blue large hipped roof" />
 <tile id="411" type="slate hipped roof" />
 <tile id="412" type="slate hipped roof" />
 <tile id="413" type="slate hipped roof" />
 <tile id="414" type="slate hipped roof" />
 <tile id="415" type="slate hipped roof" />
 <tile id="416" type="slate large hipped roof" />
 <tile id="417" type="slate large hipped roof" />
 <tile id="418" type="slate large hipped roof" />
 <tile id="419" type="slate large hipped roof" />
 <tile id="420" type="slate large hipped roof" />
 <tile id="421" type="slate large hipped roof" />
 <tile id="422" type="slate large hipped roof" />
 <tile id="423" type="blue hipped roof" />
 <tile id="424" type="blue hipped roof" />
 <tile id="425" type="blue hipped roof" />
 <tile id="426" type="blue hipped roof" />
 <tile id="427" type="blue hipped roof" />
 <tile id="428" type="blue roof" />
 <tile id="429" type="blue roof" />
 <tile id="430" type="blue roof" />
 <tile id="431" type="blue gable" />
 <tile id="432" type="blue gable" />
 <tile id="433" type="blue gable" />
 <tile id="434" type="blue gable" />
 <tile id="435" type="blue gable" />
 <tile id="436" type="blue large hipped roof" />
 <tile id="437" type="blue large hipped roof" />
 <tile id="438" type="blue large hipped roof" />
 <tile id="439" type="blue large hipped roof" />
 <tile id="440" type="blue large hipped roof" />
 <tile id="441" type="blue large hipped roof" />
 <tile id="442" type="blue large hipped roof" />
 <tile id="443" type="blue dormer" />
 <tile id="444" type="blue dormer" />
 <tile id="445" type="blue dormer" />
 <tile id="446" type="blue chimney" />
 <tile id="447" type="blue chimney" />
 <tile id="448" type="slate large hipped roof" />
 <tile id="449" type="slate large hipped roof" />
 <tile id="450" type="slate large hipped roof" />
 <tile id="451" type="slate large hipped roof" />
 <tile id="452" type="slate large hipped roof" />
 <tile id="453" type="slate large hipped roof" />
 <tile id="454" type="slate large hipped roof" />
 <tile id="455" type="blue hipped roof" />
 <tile id="456" type="blue hipped roof" />
 <tile id="457" type="blue hipped roof" />
 <tile id="458" type="blue hipped roof" />
 <tile id="459" type="blue hipped roof" />
 <tile id="460" type="blue roof" />
 <tile id="461" type="blue roof" />
 <tile id="462" type="blue roof" />
 <tile id="463" type="blue gable" />
 <tile id="464" type="blue gable" />
 <tile id="465" type="blue gable" />
 <tile id="466" type="blue gable" />
 <tile id="467" type="blue gable" />
 <tile id="468" type="blue large hipped roof" />
 <tile id="469" type="blue large hipped roof" />
 <tile id="470" type="blue large hipped roof" />
 <tile id="471" type="blue large hipped roof" />
 <tile id="472" type="blue large hipped roof" />
 <tile id="473" type="blue large hipped roof" />
 <tile id="474" type="blue large hipped roof" />
 <tile id="475" type="blue dormer" />
 <tile id="476" type="blue dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="477" type="blue dormer" />
 <tile id="478" type="blue chimney" />
 <tile id="479" type="blue chimney" />
 <tile id="480" type="slate large hipped roof" />
 <tile id="481" type="slate large hipped roof" />
 <tile id="482" type="slate large hipped roof" />
 <tile id="483" type="slate large hipped roof" />
 <tile id="484" type="slate large hipped roof" />
 <tile id="485" type="slate large hipped roof" />
 <tile id="486" type="slate large hipped roof" />
 <tile id="487" type="blue hipped roof" />
 <tile id="488" type="blue hipped roof" />
 <tile id="489" type="blue hipped roof" />
 <tile id="490" type="blue hipped roof" />
 <tile id="491" type="blue hipped roof" />
 <tile id="492" type="blue roof" />
 <tile id="493" type="blue roof" />
 <tile id="494" type="blue roof" />
 <tile id="495" type="blue gable" />
 <tile id="496" type="blue gable" />
 <tile id="497" type="blue gable" />
 <tile id="498" type="blue gable" />
 <tile id="499" type="blue gable" />
 <tile id="500" type="blue large hipped roof" />
 <tile id="501" type="blue large hipped roof" />
 <tile id="502" type="blue large hipped roof" />
 <tile id="503" type="blue large hipped roof" />
 <tile id="504" type="blue large hipped roof" />
 <tile id="505" type="blue large hipped roof" />
 <tile id="506" type="blue large hipped roof" />
 <tile id="507" type="blue skylight" />
 <tile id="508" type="blue shingles 0" />
 <tile id="509" type="blue shingles 1" />
 <tile id="510" type="blue shingles 2" />
 <tile id="511" type="teal skylight" />
 <tile id="512" type="slate large hipped roof" />
 <tile id="513" type="slate large hipped roof" />
 <tile id="514" type="slate large hipped roof" />
 <tile id="515" type="slate large hipped roof" />
 <tile id="516" type="slate large hipped roof" />
 <tile id="517" type="slate large hipped roof" />
 <tile id="518" type="slate large hipped roof" />
 <tile id="519" type="blue hipped roof" />
 <tile id="520" type="blue hipped roof" />
 <tile id="521" type="blue hipped roof" />
 <tile id="522" type="blue hipped roof" />
 <tile id="523" type="blue hipped roof" />
 <tile id="524" type="blue roof" />
 <tile id="525" type="blue roof" />
 <tile id="526" type="blue roof" />
 <tile id="527" type="blue gable" />
 <tile id="528" type="blue gable" />
 <tile id="529" type="blue gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="530" type="blue gable" />
 <tile id="531" type="blue gable" />
 <tile id="532" type="blue large hipped roof" />
 <tile id="533" type="blue large hipped roof" />
 <tile id="534" type="blue large hipped roof" />
 <tile id="535" type="blue large hipped roof" />
 <tile id="536" type="blue large hipped roof" />
 <tile id="537" type="blue large hipped roof" />
 <tile id="538" type="blue large hipped roof" />
 <tile id="539" type="blue skylight" />
 <tile id="540" type="teal shingles 0" />
 <tile id="541" type="teal shingles 1" />
 <tile id="542" type="teal shingles 2" />
 <tile id="543" type="teal skylight" />
 <tile id="544" type="slate large hipped roof" />
 <tile id="545" type="slate large hipped roof" />
 <tile id="546" type="slate large hipped roof" />
 <tile id="547" type="slate large hipped roof" />
 <tile id="548" type="slate large hipped roof" />
 <tile id="549" type="slate large hipped roof" />
 <tile id="550" type="slate large hipped roof" />
 <tile id="551" type="blue hipped roof" />
 <tile id="552" type="blue hipped roof" />
 <tile id="553" type="blue hipped roof" />
 <tile id="554" type="blue hipped roof" />
 <tile id="555" type="blue hipped roof" />
 <tile id="556" type="teal large hipped roof" />
 <tile id="557" type="teal large hipped roof" />
 <tile id="558" type="teal large hipped roof" />
 <tile id="559" type="teal large hipped roof" />
 <tile id="560" type="teal large hipped roof" />
 <tile id="561" type="teal large hipped roof" />
 <tile id="562" type="teal large hipped roof" />
 <tile id="563" type="moss skylight" />
 <tile id="564" type="blue large hipped roof" />
 <tile id="565" type="blue large hipped roof" />
 <tile id="566" type="blue large hipped roof" />
 <tile id="567" type="blue large hipped roof" />
 <tile id="568" type="blue large hipped roof" />
 <tile id="569" type="blue large hipped roof" />
 <tile id="570" type="blue large hipped roof" />
 <tile id="571" type="teal hipped roof" />
 <tile id="572" type="teal hipped roof" />
 <tile id="573" type="teal hipped roof" />
 <tile id="574" type="teal hipped roof" />
 <tile id="575" type="teal hipped roof" />
 <tile id="576" type="teal roof" />
 <tile id="577" type="teal roof" />
 <tile id="578" type="teal roof" />
 <tile id="579" type="teal gable" />
 <tile id="580" type="teal gable" />
 <tile id="581" type="teal gable" />
 <tile id="582" type="teal gable" />
 <tile id="583" type="teal gable" />
 <tile id="584" type="teal dormer" />
 <tile id="585" type="teal dormer" />
 <tile id="586" type="teal dormer" />
 <tile id="587" type="moss shingles 0" />
 <tile id="588" type="teal large hipped roof" />
 <tile id="589" type="teal large hipped roof" />
 <tile id="590" type="teal large hipped roof" />
 <tile id="591" type="teal large hipped roof" />
 <tile id="592" type="teal large hipped roof" />
 <tile id="593" type="teal large hipped roof" />
 <tile id="594" type="teal large hipped roof" />
 <tile id="595" type="moss skylight" />
 <tile id="596" type="blue large hipped roof" />
 <tile id="597" type="blue large hipped roof" />
 <tile id="598" type="blue large hipped roof" />
 <tile id="599" type="blue large hipped roof" />
 <tile id="600" type="blue large hipped roof" />
 <tile id="601" type="blue large hipped roof" />
 <tile id="602" type="blue large hipped roof" />
 <tile id="603" type="teal hipped roof" />
 <tile id="604" type="teal hipped roof" />
 <tile id="605" type="teal hipped roof" />
 <tile id="606" type="teal hipped roof" />
 <tile id="607" type="teal hipped roof" />
 <tile id="608" type="teal roof" />
 <tile id="609" type="teal roof" />
 <tile id="610" type="teal roof" />
 <tile id="611" type="teal gable" />
 <tile id="612" type="teal gable" />
 <tile id="613" type="teal gable" />
 <tile id="614" type="teal gable" />
 <tile id="615" type="teal gable" />
 <tile id="616" type="teal dormer" />
 <tile id="617" type="teal dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="618" type="teal dormer" />
 <tile id="619" type="moss shingles 1" />
 <tile id="620" type="teal large hipped roof" />
 <tile id="621" type="teal large hipped roof" />
 <tile id="622" type="teal large hipped roof" />
 <tile id="623" type="teal large hipped roof" />
 <tile id="624" type="teal large hipped roof" />
 <tile id="625" type="teal large hipped roof" />
 <tile id="626" type="teal large hipped roof" />
 <tile id="627" type="moss shingles 2" />
 <tile id="628" type="blue large hipped roof" />
 <tile id="629" type="blue large hipped roof" />
 <tile id="630" type="blue large hipped roof" />
 <tile id="631" type="blue large hipped roof" />
 <tile id="632" type="blue large hipped roof" />
 <tile id="633" type="blue large hipped roof" />
 <tile id="634" type="blue large hipped roof" />
 <tile id="635" type="teal hipped roof" />
 <tile id="636" type="teal hipped roof" />
 <tile id="637" type="teal hipped roof" />
 <tile id="638" type="teal hipped roof" />
 <tile id="639" type="teal hipped roof" />
 <tile id="640" type="teal roof" />
 <tile id="641" type="teal roof" />
 <tile id="642" type="teal roof" />
 <tile id="643" type="teal gable" />
 <tile id="644" type="teal gable" />
 <tile id="645" type="teal gable" />
 <tile id="646" type="teal gable" />
 <tile id="647" type="teal gable" />
 <tile id="648" type="teal chimney" />
 <tile id="649" type="teal chimney" />
 <tile id="650" type="moss chimney" />
 <tile id="651" type="moss chimney" />
 <tile id="652" type="teal large hipped roof" />
 <tile id="653" type="teal large hipped roof" />
 <tile id="654" type="teal large hipped roof" />
 <tile id="655" type="teal large hipped roof" />
 <tile id="656" type="teal large hipped roof" />
 <tile id="657" type="teal large hipped roof" />
 <tile id="658" type="teal large hipped roof" />
 <tile id="659" type="moss large hipped roof" />
 <tile id="660" type="moss large hipped roof" />
 <tile id="661" type="moss large hipped roof" />
 <tile id="662" type="moss large hipped roof" />
 <tile id="663" type="moss large hipped roof" />
 <tile id="664" type="moss large hipped roof" />
 <tile id="665" type="moss large hipped roof" />
 <tile id="666" type="plum skylight" />
 <tile id="667" type="teal hipped roof" />
 <tile id="668" type="teal hipped roof" />
 <tile id="669" type="teal hipped roof" />
 <tile id="670" type="teal hipped roof" />
 <tile id="671" type="teal hipped roof" />
 <tile id="672" type="teal roof" />
 <tile id="673" type="teal roof" />
 <tile id="674" type="teal roof" />
 <tile id="675" type="teal gable" />
 <tile id="676" type="teal gable" />
 <tile id="677" type="teal gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="678" type="teal gable" />
 <tile id="679" type="teal gable" />
 <tile id="680" type="teal chimney" />
 <tile id="681" type="teal chimney" />
 <tile id="682" type="moss chimney" />
 <tile id="683" type="moss chimney" />
 <tile id="684" type="teal large hipped roof" />
 <tile id="685" type="teal large hipped roof" />
 <tile id="686" type="teal large hipped roof" />
 <tile id="687" type="teal large hipped roof" />
 <tile id="688" type="teal large hipped roof" />
 <tile id="689" type="teal large hipped roof" />
 <tile id="690" type="teal large hipped roof" />
 <tile id="691" type="moss large hipped roof" />
 <tile id="692" type="moss large hipped roof" />
 <tile id="693" type="moss large hipped roof" />
 <tile id="694" type="moss large hipped roof" />
 <tile id="695" type="moss large hipped roof" />
 <tile id="696" type="moss large hipped roof" />
 <tile id="697" type="moss large hipped roof" />
 <tile id="698" type="plum skylight" />
 <tile id="699" type="teal hipped roof" />
 <tile id="700" type="teal hipped roof" />
 <tile id="701" type="teal hipped roof" />
 <tile id="702" type="teal hipped roof" />
 <tile id="703" type="teal hipped roof" />
 <tile id="704" type="teal roof" />
 <tile id="705" type="teal roof" />
 <tile id="706" type="teal roof" />
 <tile id="707" type="moss hipped roof" />
 <tile id="708" type="moss hipped roof" />
 <tile id="709" type="moss hipped roof" />
 <tile id="710" type="moss hipped roof" />
 <tile id="711" type="moss hipped roof" />
 <tile id="712" type="moss roof" />
 <tile id="713" type="moss roof" />
 <tile id="714" type="moss roof" />
 <tile id="715" type="plum shingles 0" />
 <tile id="716" type="teal large hipped roof" />
 <tile id="717" type="teal large hipped roof" />
 <tile id="718" type="teal large hipped roof" />
 <tile id="719" type="teal large hipped roof" />
 <tile id="720" type="teal large hipped roof" />
 <tile id="721" type="teal large hipped roof" />
 <tile id="722" type="teal large hipped roof" />
 <tile id="723" type="moss large hipped roof" />
 <tile id="724" type="moss large hipped roof" />
 <tile id="725" type="moss large hipped roof" />
 <tile id="726" type="moss large hipped roof" />
 <tile id="727" type="moss large hipped roof" />
 <tile id="728" type="moss large hipped roof" />
 <tile id="729" type="moss large hipped roof" />
 <tile id="730" type="plum shingles 1" />
 <tile id="731" type="teal hipped roof" />
 <tile id="732" type="teal hipped roof" />
 <tile id="733" type="teal hipped roof" />
 <tile id="734" type="teal hipped roof" />
 <tile id="735" type="teal hipped roof" />
 <tile id="736" type="moss dormer" />
 <tile id="737" type="moss dormer" />
 <tile id="738" type="moss dormer" />
 <tile id="739" type="moss hipped roof" />
 <tile id="740" type="moss hipped roof" />
 <tile id="741" type="moss hipped roof" />
 <tile id="742" type="moss hipped roof" />
 <tile id="743" type="moss hipped roof" />
 <tile id="744" type="moss roof" />
 <tile id="745" type="moss roof" />
 <tile id="746" type="moss roof" />
 <tile id="747" type="plum shingles 2" />
 <tile id="748" type="teal large hipped roof" />
 <tile id="749" type="teal large hipped roof" />
 <tile id="750" type="teal large hipped roof" />
 <tile id="751" type="teal large hipped roof" />
 <tile id="752" type="teal large hipped roof" />
 <tile id="753" type="teal large hipped roof" />
 <tile id="754" type="teal large hipped roof" />
 <tile id="755" type="moss large hipped roof" />
 <tile id="756" type="moss large hipped roof" />
 <tile id="757" type="moss large hipped roof" />
 <tile id="758" type="moss large hipped roof" />
 <tile id="759" type="moss large hipped roof" />
 <tile id="760" type="moss large hipped roof" />
 <tile id="761" type="moss large hipped roof" />
 <tile id="762" type="moss gable" />
 <tile id="763" type="moss gable" />
 <tile id="764" type="moss gable" />
 <tile id="765" type="moss gable" />
 <tile id="766" type="moss gable" />
 <tile id="768" type="moss dormer" />
 <tile id="769" type="moss dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="770" type="moss dormer" />
 <tile id="771" type="moss hipped roof" />
 <tile id="772" type="moss hipped roof" />
 <tile id="773" type="moss hipped roof" />
 <tile id="774" type="moss hipped roof" />
 <tile id="775" type="moss hipped roof" />
 <tile id="776" type="moss roof" />
 <tile id="777" type="moss roof" />
 <tile id="778" type="moss roof" />
 <tile id="780" type="teal large hipped roof" />
 <tile id="781" type="teal large hipped roof" />
 <tile id="782" type="teal large hipped roof" />
 <tile id="783" type="teal large hipped roof" />
 <tile id="784" type="teal large hipped roof" />
 <tile id="785" type="teal large hipped roof" />
 <tile id="786" type="teal large hipped roof" />
 <tile id="787" type="moss large hipped roof" />
 <tile id="788" type="moss large hipped roof" />
 <tile id="789" type="moss large hipped roof" />
 <tile id="790" type="moss large hipped roof" />
 <tile id="791" type="moss large hipped roof" />
 <tile id="792" type="moss large hipped roof" />
 <tile id="793" type="moss large hipped roof" />
 <tile id="794" type="moss gable" />
 <tile id="795" type="moss gable" />
 <tile id="796" type="moss gable" />
 <tile id="797" type="moss gable" />
 <tile id="798" type="moss gable" />
 <tile id="800" type="plum roof" />
 <tile id="801" type="plum roof" />
 <tile id="802" type="plum roof" />
 <tile id="803" type="moss hipped roof" />
 <tile id="804" type="moss hipped roof" />
 <tile id="805" type="moss hipped roof" />
 <tile id="806" type="moss hipped roof" />
 <tile id="807" type="moss hipped roof" />
 <tile id="808" type="moss roof" />
 <tile id="809" type="moss roof" />
 <tile id="810" type="moss roof" />
 <tile id="812" type="teal large hipped roof" />
 <tile id="813" type="teal large hipped roof" />
 <tile id="814" type="teal large hipped roof" />
 <tile id="815" type="teal large hipped roof" />
 <tile id="816" type="teal large hipped roof" />
 <tile id="817" type="teal large hipped roof" />
 <tile id="818" type="teal large hipped roof" />
 <tile id="819" type="moss large hipped roof" />
 <tile id="820" type="moss large hipped roof" />
 <tile id="821" type="moss large hipped roof" />
 <tile id="822" type="moss large hipped roof" />
 <tile id="823" type="moss large hipped roof" />
 <tile id="824" type="moss large hipped roof" />
 <tile id="825" type="moss large hipped roof" />
 <tile id="826" type="moss gable" />
 <tile id="827" type="moss gable" />
 <tile id="828" type="moss gable" />
 <tile id="829" type="moss gable" />
 <tile id="830" type="moss gable" />
 <tile id="832" type="plum roof" />
 <tile id="833" type="plum roof" />
 <tile id="834" type="plum roof" />
 <tile id="835" type="moss hipped roof" />
 <tile id="836" type="moss hipped roof" />
 <tile id="837" type="moss hipped roof" />
 <tile id="838" type="moss hipped roof" />
 <tile id="839" type="moss hipped roof" />
 <tile id="840" type="moss roof" />
 <tile id="841" type="moss roof" />
 <tile id="842" type="moss roof" />
 <tile id="843" type="plum large hipped roof" />
 <tile id="844" type="plum large hipped roof" />
 <tile id="845" type="plum large hipped roof" />
 <tile id="846" type="plum large hipped roof" />
 <tile id="847" type="plum large hipped roof" />
 <tile id="848" type="plum large hipped roof" />
 <tile id="849" type="plum large hipped roof" />
 <tile id="851" type="moss large hipped roof" />
 <tile id="852" type="moss large hipped roof" />
 <tile id="853" type="moss large hipped roof" />
 <tile id="854" type="moss large hipped roof" />
 <tile id="855" type="moss large hipped roof" />
 <tile id="856" type="moss large hipped roof" />
 <tile id="857" type="moss large hipped roof" />
 <tile id="858" type="moss gable" />
 <tile id="859" type="moss gable" />
 <tile id="860" type="moss gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="861" type="moss gable" />
 <tile id="862" type="moss gable" />
 <tile id="864" type="plum roof" />
 <tile id="865" type="plum roof" />
 <tile id="866" type="plum roof" />
 <tile id="867" type="moss hipped roof" />
 <tile id="868" type="moss hipped roof" />
 <tile id="869" type="moss hipped roof" />
 <tile id="870" type="moss hipped roof" />
 <tile id="871" type="moss hipped roof" />
 <tile id="872" type="plum dormer" />
 <tile id="873" type="plum dormer" />
 <tile id="874" type="plum dormer" />
 <tile id="875" type="plum large hipped roof" />
 <tile id="876" type="plum large hipped roof" />
 <tile id="877" type="plum large hipped roof" />
 <tile id="878" type="plum large hipped roof" />
 <tile id="879" type="plum large hipped roof" />
 <tile id="880" type="plum large hipped roof" />
 <tile id="881" type="plum large hipped roof" />
 <tile id="883" type="moss large hipped roof" />
 <tile id="884" type="moss large hipped roof" />
 <tile id="885" type="moss large hipped roof" />
 <tile id="886" type="moss large hipped roof" />
 <tile id="887" type="moss large hipped roof" />
 <tile id="888" type="moss large hipped roof" />
 <tile id="889" type="moss large hipped roof" />
 <tile id="890" type="plum hipped roof" />
 <tile id="891" type="plum hipped roof" />
 <tile id="892" type="plum hipped roof" />
 <tile id="893" type="plum hipped roof" />
 <tile id="894" type="plum hipped roof" />
 <tile id="896" type="plum roof" />
 <tile id="897" type="plum roof" />
 <tile id="898" type="plum roof" />
 <tile id="899" type="plum gable" />
 <tile id="900" type="plum gable" />
 <tile id="901" type="plum gable" />
 <tile id="902" type="plum gable" />
 <tile id="903" type="plum gable" />
 <tile id="904" type="plum dormer" />
 <tile id="905" type="plum dormer">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="906" type="plum dormer" />
 <tile id="907" type="plum large hipped roof" />
 <tile id="908" type="plum large hipped roof" />
 <tile id="909" type="plum large hipped roof" />
 <tile id="910" type="plum large hipped roof" />
 <tile id="911" type="plum large hipped roof" />
 <tile id="912" type="plum large hipped roof" />
 <tile id="913" type="plum large hipped roof" />
 <tile id="915" type="moss large hipped roof" />
 <tile id="916" type="moss large hipped roof" />
 <tile id="917" type="moss large hipped roof" />
 <tile id="918" type="moss large hipped roof" />
 <tile id="919" type="moss large hipped roof" />
 <tile id="920" type="moss large hipped roof" />
 <tile id="921" type="moss large hipped roof" />
 <tile id="922" type="plum hipped roof" />
 <tile id="923" type="plum hipped roof" />
 <tile id="924" type="plum hipped roof" />
 <tile id="925" type="plum hipped roof" />
 <tile id="926" type="plum hipped roof" />
 <tile id="928" type="plum roof" />
 <tile id="929" type="plum roof" />
 <tile id="930" type="plum roof" />
 <tile id="931" type="plum gable" />
 <tile id="932" type="plum gable" />
 <tile id="933" type="plum gable" />
 <tile id="934" type="plum gable" />
 <tile id="935" type="plum gable" />
 <tile id="936" type="plum chimney" />
 <tile id="937" type="plum chimney" />
 <tile id="939" type="plum large hipped roof" />
 <tile id="940" type="plum large hipped roof" />
 <tile id="941" type="plum large hipped roof" />
 <tile id="942" type="plum large hipped roof" />
 <tile id="943" type="plum large hipped roof" />
 <tile id="944" type="plum large hipped roof" />
 <tile id="945" type="plum large hipped roof" />
 <tile id="946" type="slate clock gable" />
 <tile id="947" type="slate clock gable" />
 <tile id="948" type="slate clock gable" />
 <tile id="949" type="slate clock gable" />
 <tile id="950" type="slate clock gable" />
 <tile id="951" type="slate clock gable" />
 <tile id="952" type="slate clock gable" />
 <tile id="953" type="slate clock gable" />
 <tile id="954" type="plum hipped roof" />
 <tile id="955" type="plum hipped roof" />
 <tile id="956" type="plum hipped roof" />
 <tile id="957" type="plum hipped roof" />
 <tile id="958" type="plum hipped roof" />
 <tile id="960" type="red lean-to" />
 <tile id="961" type="red lean-to" />
 <tile id="962" type="red lean-to" />
 <tile id="963" type="plum gable" />
 <tile id="964" type="plum gable" />
 <tile id="965" type="plum gable" />
 <tile id="966" type="plum gable" />
 <tile id="967" type="plum gable" />
 <tile id="968" type="plum chimney" />
 <tile id="969" type="plum chimney" />
 <tile id="971" type="plum large hipped roof" />
 <tile id="972" type="plum large hipped roof" />
 <tile id="973" type="plum large hipped roof" />
 <tile id="974" type="plum large hipped roof" />
 <tile id="975" type="plum large hipped roof" />
 <tile id="976" type="plum large hipped roof" />
 <tile id="977" type="plum large hipped roof" />
 <tile id="978" type="slate clock gable" />
 <tile id="979" type="slate clock gable" />
 <tile id="980" type="slate clock gable" />
 <tile id="981" type="slate clock gable" />
 <tile id="982" type="slate clock gable" />
 <tile id="983" type="slate clock gable" />
 <tile id="984" type="slate clock gable" />
 <tile id="985" type="slate clock gable" />
 <tile id="986" type="plum hipped roof" />
 <tile id="987" type="plum hipped roof" />
 <tile id="988" type="plum hipped roof" />
 <tile id="989" type="plum hipped roof" />
 <tile id="990" type="plum hipped roof" />
 <tile id="992" type="brown lean-to" />
 <tile id="993" type="brown lean-to" />
 <tile id="994" type="brown lean-to" />
 <tile id="995" type="plum gable" />
 <tile id="996" type="plum gable" />
 <tile id="997" type="plum gable">
  <properties>
   <property name="glow" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="998" type="plum gable" />
 <tile id="999" type="plum gable" />
 <tile id="1000" type="slate lean-to" />
 <tile id="1001" type="slate lean-to" />
 <tile id="1002" type="slate lean-to" />
 <tile id="1003" type="plum large hipped roof" />
 <tile id="1004" type="plum large hipped roof" />
 <tile id="1005" type="plum large hipped roof" />
 <tile id="1006" type="plum large hipped roof" />
 <tile id="1007" type="plum large hipped roof" />
 <tile id="1008" type="plum large hipped roof" />
 <tile id="1009" type="plum large hipped roof" />
 <tile id="1010" type="slate clock gable" />
 <tile id="1011" type="slate clock gable" />
 <tile id="1012" type="slate clock gable" />
 <tile id="1013" type="slate clock gable" />
 <tile id="1014" type="slate clock gable" />
 <tile id="1015" type="slate clock gable" />
 <tile id="1016" type="slate clock gable" />
 <tile id="1017" type="slate clock gable" />
 <tile id="1018" type="plum hipped roof" />
 <tile id="1019" type="plum hipped roof" />
 <tile id="1020" type="plum hipped roof" />
 <tile id="1021" type="plum hipped roof" />
 <tile id="1022" type="plum hipped roof" />
 <tile id="1024" type="blue lean-to" />
 <tile id="1025" type="blue lean-to" />
 <tile id="1026" type="blue lean-to" />
 <tile id="1027" type="teal lean-to" />
 <tile id="1028" type="teal lean-to" />
 <tile id="1029" type="teal lean-to" />
 <tile id="1030" type="moss lean-to" />
 <tile id="1031" type="moss lean-to" />
 <tile id="1032" type="moss lean-to" />
 <tile id="1035" type="plum large hipped roof" />
 <tile id="1036" type="plum large hipped roof" />
 <tile id="1037" type="plum large hipped roof" />
 <tile id="1038" type="plum large hipped roof" />
 <tile id="1039" type="plum large hipped roof" />
 <tile id="1040" type="plum large hipped roof" />
 <tile id="1041" type="plum large hipped roof" />
 <tile id="1042" type="slate clock gable" />
 <tile id="1043" type="slate clock gable" />
 <tile id="1044" type="slate clock gable" />
 <tile id="1045" type="slate clock gable" />
 <tile id="1046" type="slate clock gable" />
 <tile id="1047" type="slate clock gable" />
 <tile id="1048" type="slate clock gable" />
 <tile id="1049" type="slate clock gable" />
 <tile id="1050" type="plum hipped roof" />
 <tile id="1051" type="plum hipped roof" />
 <tile id="1052" type="plum hipped roof" />
 <tile id="1053" type="plum hipped roof" />
 <tile id="1054" type="plum hipped roof" />
 <tile id="1056" type="plum lean-to" />
 <tile id="1057" type="plum lean-to" />
 <tile id="1058" type="plum lean-to" />
 <tile id="1067" type="plum large hipped roof" />
 <tile id="1068" type="plum large hipped roof" />
 <tile id="1069" type="plum large hipped roof" />
 <tile id="1070" type="plum large hipped roof" />
 <tile id="1071" type="plum large hipped roof" />
 <tile id="1072" type="plum large hipped roof" />
 <tile id="1073" type="plum large hipped roof" />
 <tile id="1074" type="slate clock gable" />
 <tile id="1075" type="slate clock gable" />
 <tile id="1076" type="slate clock gable" />
 <tile id="1077" type="slate clock gable" />
 <tile id="1078" type="slate clock gable" />
 <tile id="1079" type="slate clock gable" />
 <tile id="1080" type="slate clock gable" />
 <tile id="1081" type="slate clock gable" />
 <tile id="1099" type="plum large hipped roof" />
 <tile id="1100" type="plum large hipped roof" />
 <tile id="1101" type="plum large hipped roof" />
 <tile id="1102" type="plum large hipped roof" />
 <tile id="1103" type="plum large hipped roof" />
 <tile id="1104" type="plum large hipped roof" />
 <tile id="1105" type="plum large hipped roof" />
 <tile id="1106" type="slate clock gable" />
 <tile id="1107" type="slate clock gable" />
 <tile id="1108" type="slate clock gable" />
 <tile id="1109" type="slate clock gable" />
 <tile id="1110" type="slate clock gable" />
 <tile id="1111" type="slate clock gable" />
 <tile id="1112" type="slate clock gable" />
 <tile id="1113" type="slate clock gable" />
</tileset>
