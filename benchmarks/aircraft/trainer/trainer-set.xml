<?xml version="1.0"?>
<!-- An invented jet trainer, because FlightGear's base data holds no YASim aircraft. -->
<PropertyList>
  <sim>
    <description>YASim jet trainer</description>
    <flight-model>yasim</flight-model>
    <aero>trainer</aero>
    <fuel-fraction>0.6</fuel-fraction>
  </sim>
  <controls><engines><engine><throttle>0.5</throttle></engine></engines></controls>
</PropertyList>
