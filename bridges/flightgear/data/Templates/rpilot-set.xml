<?xml version="1.0"?>
<!-- The aircraft that hangar.py builds around a JSBSim model. It fills in the fields in braces. -->
<PropertyList>
  <sim>
    <description>A JSBSim model, flown by rpilot</description>
    <flight-model>jsb</flight-model>
    <model><path>Aircraft/rpilot/rpilot-model.xml</path></model>
    <chase-distance-m type="double">{chase_m}</chase-distance-m>
    <view n="2">
      <config>
        <y-offset-m type="double">{above_m}</y-offset-m>
        <target-y-offset-m type="double">{above_m}</target-y-offset-m>
      </config>
    </view>
  </sim>
  <nasal>
    <rpilot_aircraft>
      <script><![CDATA[
        setlistener("/sim/signals/fdm-initialized", func(signal) {{
          if (!signal.getBoolValue()) return;
          setprop("/sim/current-view/view-number", 2);
          # Some of these models draw from one tank only, and would run dry on a long route.
          setprop("/sim/freeze/fuel", 1);
          foreach (var engine; props.globals.getNode("/controls/engines").getChildren("engine"))
            engine.getNode("mixture", 1).setDoubleValue(getprop("/rpilot/mixture") or 1);
          # FlightGear trims these with the stick. In the trim, a centred stick flies straight.
          foreach (var axis; [{trimmed}]) {{
            var stick = "/controls/flight/" ~ axis;
            setprop(stick ~ "-trim", getprop(stick ~ "-trim") + getprop(stick));
            setprop(stick, 0);
          }}
        }});
      ]]></script>
    </rpilot_aircraft>
  </nasal>
</PropertyList>
