<?xml version="1.0"?>
<!-- Adds to any aircraft: the hand-back key, the window frames and the lines that screen.py sets. -->
<PropertyList>
  <input>
    <keyboard>
      <key n="5">
        <name>Ctrl-E</name>
        <desc>Hand the controls back to rpilot</desc>
        <binding>
          <command>nasal</command>
          <script>
            var signal = "/controls/gear/copilot-brake-left";
            setprop(signal, getprop(signal) + 0.000000001);
          </script>
        </binding>
      </key>
    </keyboard>
  </input>
  <rpilot>
    <status type="string"/>
    <guidance type="string"/>
    <message type="string"/>
  </rpilot>
  <models>
    <model n="100">
      <path>Models/rpilot/next.xml</path>
      <enable-hot type="bool">false</enable-hot>
      <latitude-deg-prop>/rpilot/lat0</latitude-deg-prop>
      <longitude-deg-prop>/rpilot/lon0</longitude-deg-prop>
      <elevation-ft-prop>/rpilot/alt0</elevation-ft-prop>
      <heading-deg-prop>/rpilot/course0</heading-deg-prop>
    </model>
    <model n="101">
      <path>Models/rpilot/later.xml</path>
      <enable-hot type="bool">false</enable-hot>
      <latitude-deg-prop>/rpilot/lat1</latitude-deg-prop>
      <longitude-deg-prop>/rpilot/lon1</longitude-deg-prop>
      <elevation-ft-prop>/rpilot/alt1</elevation-ft-prop>
      <heading-deg-prop>/rpilot/course1</heading-deg-prop>
    </model>
    <model n="102">
      <path>Models/rpilot/later.xml</path>
      <enable-hot type="bool">false</enable-hot>
      <latitude-deg-prop>/rpilot/lat2</latitude-deg-prop>
      <longitude-deg-prop>/rpilot/lon2</longitude-deg-prop>
      <elevation-ft-prop>/rpilot/alt2</elevation-ft-prop>
      <heading-deg-prop>/rpilot/course2</heading-deg-prop>
    </model>
    <model n="103">
      <path>Models/rpilot/later.xml</path>
      <enable-hot type="bool">false</enable-hot>
      <latitude-deg-prop>/rpilot/lat3</latitude-deg-prop>
      <longitude-deg-prop>/rpilot/lon3</longitude-deg-prop>
      <elevation-ft-prop>/rpilot/alt3</elevation-ft-prop>
      <heading-deg-prop>/rpilot/course3</heading-deg-prop>
    </model>
  </models>
  <nasal>
    <rpilot>
      <script><![CDATA[
        var line = func(name, y, seconds, red, green, blue) {
          var window = screen.window.new(nil, y, 1, seconds);
          window.bg = [0, 0, 0, 0.5];
          setlistener("/rpilot/" ~ name, func(text) {
            if (text.getValue()) window.write(text.getValue(), red, green, blue);
            else window.close();
          }, 1);
        };
        # Some aircraft take any start in the air for an approach, and set themselves up to land.
        var keep_clean = func(until) {
          setprop("/controls/flight/flaps", 0);
          setprop("/controls/engines/current-engine/carb-heat", 0);
          setprop("/controls/engines/engine/use-primer", 0); # else opening the throttle stops it
          if (getprop("/sim/time/elapsed-sec") < until) settimer(func keep_clean(until), 0);
        };
        # A reposition restores JSBSim's old ground velocity, which then stays as the heading changes:
        # the aircraft starts sideways and tumbles. An airspeed, set last, turns with the heading.
        setlistener("/sim/signals/reinit", func(begun) {
          var airspeed = props.globals.getNode("/fdm/jsbsim/ic/vc-kts");
          if (airspeed != nil and !begun.getBoolValue()) airspeed.setValue(airspeed.getValue());
        });
        var once = setlistener("/sim/signals/fdm-initialized", func {
          removelistener(once);
          line("status", -30, 0, 0.4, 1, 0.4);
          line("guidance", -55, 0, 1, 1, 1);
          line("message", -80, 6, 1, 0.9, 0.3);
          if (getprop("/rpilot/cruising")) keep_clean(getprop("/sim/time/elapsed-sec") + 7);
        });
      ]]></script>
    </rpilot>
  </nasal>
</PropertyList>
