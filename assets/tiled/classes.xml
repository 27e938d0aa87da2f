<?xml version='1.0' encoding='UTF-8'?>
<objecttypes>
 <objecttype name="place" color="#4f6fa8">
  <property name="open" type="string" />
  <property name="capacity" type="string" />
  <property name="private" type="bool" />
  <property name="forbids" type="string" />
 </objecttype>
 <objecttype name="object" color="#e5b23e">
  <property name="uses" type="string" />
  <property name="sells" type="string" />
  <property name="state" type="string" />
 </objecttype>
 <objecttype name="spawn" color="#cb4a48" />
 <objecttype name="lamp" color="#fff0a8" />
 <objecttype name="roof" color="#8a5a44" />
</objecttypes>
