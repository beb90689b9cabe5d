<root passageID="1">
  <layer layerID="0">
    <node ID="0.1" type="Word">
      <attributes paragraph="1" text="Bill" />
    </node>
    <node ID="0.2" type="Word">
      <attributes paragraph="1" text="left" />
    </node>
    <node ID="0.3" type="Word">
      <attributes paragraph="1" text="for" />
    </node>
    <node ID="0.4" type="Word">
      <attributes paragraph="1" text="Paris" />
    </node>
    <node ID="0.5" type="Punctuation">
      <attributes paragraph="1" text="." />
    </node>
    <node ID="0.6" type="Word">
      <attributes paragraph="1" text="He" />
    </node>
    <node ID="0.7" type="Word">
      <attributes paragraph="1" text="arrived" />
    </node>
    <node ID="0.8" type="Word">
      <attributes paragraph="1" text="at" />
    </node>
    <node ID="0.9" type="Word">
      <attributes paragraph="1" text="noon" />
    </node>
    <node ID="0.10" type="Punctuation">
      <attributes paragraph="1" text="." />
    </node>
  </layer>
  <layer layerID="1">
    <node ID="1.1" type="FN">
      <edge toID="1.2" type="H">
        <attributes />
        <category tag="H" />
      </edge>
      <edge toID="1.8" type="H">
        <attributes />
        <category tag="H" />
      </edge>
    </node>
    <node ID="1.2" type="FN">
      <edge toID="1.3" type="A">
        <attributes />
        <category tag="A" />
      </edge>
      <edge toID="1.4" type="P">
        <attributes />
        <category tag="P" />
      </edge>
      <edge toID="1.5" type="A">
        <attributes />
        <category tag="A" />
      </edge>
    </node>
    <node ID="1.3" type="FN">
      <edge toID="0.1" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.4" type="FN">
      <edge toID="0.2" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.5" type="FN">
      <edge toID="1.6" type="R">
        <attributes />
        <category tag="R" />
      </edge>
      <edge toID="1.7" type="C">
        <attributes />
        <category tag="C" />
      </edge>
    </node>
    <node ID="1.6" type="FN">
      <edge toID="0.3" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.7" type="FN">
      <edge toID="0.4" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.8" type="FN">
      <edge toID="1.9" type="A">
        <attributes />
        <category tag="A" />
      </edge>
      <edge toID="1.10" type="P">
        <attributes />
        <category tag="P" />
      </edge>
      <edge toID="1.11" type="A">
        <attributes />
        <category tag="A" />
      </edge>
      <edge toID="1.12" type="T">
        <attributes />
        <category tag="T" />
      </edge>
    </node>
    <node ID="1.9" type="FN">
      <edge toID="0.6" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.10" type="FN">
      <edge toID="0.7" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.11" type="FN">
      <attributes implicit="True" />
    </node>
    <node ID="1.12" type="FN">
      <edge toID="1.13" type="R">
        <attributes />
        <category tag="R" />
      </edge>
      <edge toID="1.14" type="C">
        <attributes />
        <category tag="C" />
      </edge>
    </node>
    <node ID="1.13" type="FN">
      <edge toID="0.8" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
    <node ID="1.14" type="FN">
      <edge toID="0.9" type="Terminal">
        <attributes />
        <category tag="Terminal" />
      </edge>
    </node>
  </layer>
</root>
