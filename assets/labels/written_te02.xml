<document>
  <sentences docid="written_te02">
    <amr id="written_te02.1" order="1" />
    <amr id="written_te02.2" order="2" />
    <amr id="written_te02.3" order="3" />
    <amr id="written_te02.4" order="4" />
    <amr id="written_te02.5" order="5" />
    <amr id="written_te02.6" order="6" />
    <amr id="written_te02.7" order="7" />
    <amr id="written_te02.8" order="8" />
    <amr id="written_te02.9" order="9" />
    <amr id="written_te02.10" order="10" />
    <amr id="written_te02.11" order="11" />
    <amr id="written_te02.12" order="12" />
    <amr id="written_te02.13" order="13" />
    <amr id="written_te02.14" order="14" />
    <amr id="written_te02.15" order="15" />
    <amr id="written_te02.16" order="16" />
    <amr id="written_te02.17" order="17" />
    <amr id="written_te02.18" order="18" />
    <amr id="written_te02.19" order="19" />
    <amr id="written_te02.20" order="20" />
    <amr id="written_te02.21" order="21" />
    <amr id="written_te02.22" order="22" />
    <amr id="written_te02.23" order="23" />
    <amr id="written_te02.24" order="24" />
    <amr id="written_te02.25" order="25" />
    <amr id="written_te02.26" order="26" />
    <amr id="written_te02.27" order="27" />
    <amr id="written_te02.28" order="28" />
    <amr id="written_te02.29" order="29" />
    <amr id="written_te02.30" order="30" />
    <amr id="written_te02.31" order="31" />
    <amr id="written_te02.32" order="32" />
    <amr id="written_te02.33" order="33" />
    <amr id="written_te02.34" order="34" />
    <amr id="written_te02.35" order="35" />
    <amr id="written_te02.36" order="36" />
    <amr id="written_te02.37" order="37" />
    <amr id="written_te02.38" order="38" />
    <amr id="written_te02.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_te02.1" variable="w" concept="we" />
        <mention id="written_te02.5" variable="w" concept="we" />
        <implicitrole id="written_te02.5" parentvariable="g" parentconcept="give-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_te02.1" variable="f" concept="ferry" />
        <mention id="written_te02.3" variable="b" concept="boat" />
        <mention id="written_te02.23" variable="c" concept="craft" />
        <mention id="written_te02.24" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_te02.1" variable="r" concept="river" />
        <mention id="written_te02.2" variable="r" concept="river" />
        <mention id="written_te02.10" variable="w" concept="water" />
        <mention id="written_te02.21" variable="s3" concept="stream" />
        <implicitrole id="written_te02.36" parentvariable="c" parentconcept="cross-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_te02.1" variable="b3" concept="bank" />
        <mention id="written_te02.9" variable="s" concept="shore" />
        <implicitrole id="written_te02.10" parentvariable="a2" parentconcept="arrive-01" argument="ARG4" />
        <mention id="written_te02.38" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_te02.3" variable="s2" concept="side" />
        <mention id="written_te02.23" variable="s" concept="shore" />
        <mention id="written_te02.37" variable="s" concept="side" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_te02.3" variable="f" concept="ferryman" />
        <mention id="written_te02.4" variable="h2" concept="he" />
        <mention id="written_te02.5" variable="h" concept="he" />
        <mention id="written_te02.5" variable="h3" concept="he" />
        <mention id="written_te02.7" variable="h2" concept="he" />
        <mention id="written_te02.26" variable="b2" concept="boatman" />
        <mention id="written_te02.27" variable="h" concept="he" />
        <implicitrole id="written_te02.28" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_te02.29" variable="h" concept="he" />
        <mention id="written_te02.30" variable="h2" concept="he" />
        <mention id="written_te02.31" variable="h" concept="he" />
        <mention id="written_te02.32" variable="h" concept="he" />
        <mention id="written_te02.39" variable="f" concept="ferryman" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_te02.4" variable="p" concept="person" />
        <mention id="written_te02.27" variable="p2" concept="person" />
        <mention id="written_te02.29" variable="y" concept="you" />
        <mention id="written_te02.30" variable="i" concept="i" />
        <mention id="written_te02.34" variable="s" concept="servant" />
        <mention id="written_te02.35" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_te02.4" variable="i2" concept="i" />
        <mention id="written_te02.8" variable="i" concept="i" />
        <mention id="written_te02.9" variable="i" concept="i" />
        <mention id="written_te02.14" variable="i" concept="i" />
        <mention id="written_te02.15" variable="i" concept="i" />
        <mention id="written_te02.17" variable="y" concept="you" />
        <mention id="written_te02.17" variable="y2" concept="you" />
        <mention id="written_te02.18" variable="i" concept="i" />
        <mention id="written_te02.19" variable="i" concept="i" />
        <mention id="written_te02.24" variable="i" concept="i" />
        <mention id="written_te02.27" variable="i" concept="i" />
        <mention id="written_te02.28" variable="i" concept="i" />
        <mention id="written_te02.30" variable="y" concept="you" />
        <mention id="written_te02.32" variable="y" concept="you" />
        <mention id="written_te02.34" variable="i" concept="i" />
        <mention id="written_te02.38" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_te02.5" variable="u" concept="use-02" />
        <mention id="written_te02.6" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_te02.8" variable="w" concept="watch" />
        <mention id="written_te02.9" variable="i2" concept="instrument" />
        <mention id="written_te02.18" variable="w2" concept="watch" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_te02.9" variable="l" concept="letter" />
        <mention id="written_te02.18" variable="c" concept="complain-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_te02.9" variable="p" concept="person" />
        <implicitrole id="written_te02.18" parentvariable="c" parentconcept="complain-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_te02.10" variable="p" concept="person" />
        <mention id="written_te02.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_te02.11" variable="p" concept="person" />
        <mention id="written_te02.19" variable="p2" concept="person" />
        <mention id="written_te02.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_te02.11" variable="b" concept="bride" />
        <implicitrole id="written_te02.11" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_te02.20" variable="g" concept="girl" />
        <implicitrole id="written_te02.21" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_te02.11" variable="p2" concept="person" />
        <mention id="written_te02.21" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_te02.11" variable="s2" concept="soldier" />
        <mention id="written_te02.15" variable="p" concept="person" />
        <mention id="written_te02.20" variable="s" concept="soldier" />
        <mention id="written_te02.37" variable="s2" concept="soldier" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_te02.11" variable="p3" concept="person" />
        <mention id="written_te02.13" variable="c" concept="captive" />
        <mention id="written_te02.14" variable="h" concept="he" />
        <mention id="written_te02.15" variable="h" concept="he" />
        <mention id="written_te02.16" variable="h" concept="he" />
        <mention id="written_te02.37" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_te02.14" variable="w" concept="we" />
        <mention id="written_te02.23" variable="w" concept="we" />
        <mention id="written_te02.24" variable="c2" concept="company" />
        <implicitrole id="written_te02.24" parentvariable="g" parentconcept="greet-01" argument="ARG0" />
        <implicitrole id="written_te02.36" parentvariable="c" parentconcept="cross-02" argument="ARG0" />
        <mention id="written_te02.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_te02.20" variable="h" concept="help-01" />
        <mention id="written_te02.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_te02.21" variable="s2" concept="scream-01" />
        <mention id="written_te02.22" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_te02.27" variable="r" concept="remark" />
        <mention id="written_te02.28" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_te02.32" variable="b" concept="bridge" />
        <mention id="written_te02.33" variable="o" concept="one" />
        <mention id="written_te02.34" variable="i2" concept="it" />
        <mention id="written_te02.35" variable="i" concept="it" />
        <mention id="written_te02.35" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-23">
        <mention id="written_te02.38" variable="m" concept="man" />
        <mention id="written_te02.39" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
