<airplane mass="4200">
  <approach speed="85" aoa="7">
    <control-setting axis="/controls/engines/engine[0]/throttle" value="0.3"/>
  </approach>
  <cruise speed="280" alt="10000">
    <control-setting axis="/controls/engines/engine[0]/throttle" value="1"/>
  </cruise>
  <cockpit x="-3" y="0" z="0.5"/>
  <fuselage ax="0" ay="0" az="0" bx="-9.5" by="0" bz="0.3" width="1.2" taper="0.3" midpoint="0.35"/>
  <wing x="-4.6" y="0.6" z="-0.3" length="4.6" chord="2.3" taper="0.55" sweep="2" dihedral="4" camber="0.06" incidence="1">
    <stall aoa="16" width="4" peak="1.5"/>
    <flap1 start="0.55" end="0.95" lift="1.3" drag="1.1"/>
    <control-input axis="/controls/flight/aileron" control="FLAP1" split="true"/>
    <control-input axis="/controls/flight/aileron-trim" control="FLAP1" split="true"/>
  </wing>
  <hstab x="-8.9" y="0.2" z="0.4" length="1.9" chord="1.3" taper="0.65" sweep="5" effectiveness="1.5">
    <stall aoa="20" width="4" peak="1.5"/>
    <flap0 start="0" end="1" lift="1.6" drag="1.2"/>
    <control-input axis="/controls/flight/elevator" control="FLAP0"/>
    <control-input axis="/controls/flight/elevator-trim" control="FLAP0"/>
  </hstab>
  <vstab x="-8.7" y="0" z="0.5" length="1.8" chord="1.7" taper="0.55" sweep="15" effectiveness="1.5">
    <stall aoa="20" width="4" peak="1.5"/>
    <flap0 start="0" end="1" lift="1.3" drag="1.2"/>
    <control-input axis="/controls/flight/rudder" control="FLAP0" invert="true"/>
  </vstab>
  <jet x="-5.2" y="0" z="0" mass="500" thrust="2200">
    <control-input axis="/controls/engines/engine[0]/throttle" control="THROTTLE"/>
  </jet>
  <gear x="-1.5" y="0" z="-1.3" compression="0.3"/>
  <gear x="-5" y="1.3" z="-1.3" compression="0.3"/>
  <gear x="-5" y="-1.3" z="-1.3" compression="0.3"/>
  <tank x="-4.4" y="0" z="0" capacity="1200" jet="true"/>
  <ballast x="-1.2" y="0" z="0" mass="1000"/>
</airplane>
