<document>
  <sentences docid="written_sk04">
    <amr id="written_sk04.1" order="1" />
    <amr id="written_sk04.2" order="2" />
    <amr id="written_sk04.3" order="3" />
    <amr id="written_sk04.4" order="4" />
    <amr id="written_sk04.5" order="5" />
    <amr id="written_sk04.6" order="6" />
    <amr id="written_sk04.7" order="7" />
    <amr id="written_sk04.8" order="8" />
    <amr id="written_sk04.9" order="9" />
    <amr id="written_sk04.10" order="10" />
    <amr id="written_sk04.11" order="11" />
    <amr id="written_sk04.12" order="12" />
    <amr id="written_sk04.13" order="13" />
    <amr id="written_sk04.14" order="14" />
    <amr id="written_sk04.15" order="15" />
    <amr id="written_sk04.16" order="16" />
    <amr id="written_sk04.17" order="17" />
    <amr id="written_sk04.18" order="18" />
    <amr id="written_sk04.19" order="19" />
    <amr id="written_sk04.20" order="20" />
    <amr id="written_sk04.21" order="21" />
    <amr id="written_sk04.22" order="22" />
    <amr id="written_sk04.23" order="23" />
    <amr id="written_sk04.24" order="24" />
    <amr id="written_sk04.25" order="25" />
    <amr id="written_sk04.26" order="26" />
    <amr id="written_sk04.27" order="27" />
    <amr id="written_sk04.28" order="28" />
    <amr id="written_sk04.29" order="29" />
    <amr id="written_sk04.30" order="30" />
    <amr id="written_sk04.31" order="31" />
    <amr id="written_sk04.32" order="32" />
    <amr id="written_sk04.33" order="33" />
    <amr id="written_sk04.34" order="34" />
    <amr id="written_sk04.35" order="35" />
    <amr id="written_sk04.36" order="36" />
    <amr id="written_sk04.37" order="37" />
    <amr id="written_sk04.38" order="38" />
    <amr id="written_sk04.39" order="39" />
    <amr id="written_sk04.40" order="40" />
    <amr id="written_sk04.41" order="41" />
    <amr id="written_sk04.42" order="42" />
    <amr id="written_sk04.43" order="43" />
    <amr id="written_sk04.44" order="44" />
    <amr id="written_sk04.45" order="45" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sk04.1" variable="i" concept="i" />
        <mention id="written_sk04.2" variable="i" concept="i" />
        <mention id="written_sk04.3" variable="y" concept="you" />
        <mention id="written_sk04.4" variable="y" concept="you" />
        <mention id="written_sk04.6" variable="y" concept="you" />
        <mention id="written_sk04.13" variable="i" concept="i" />
        <mention id="written_sk04.14" variable="i" concept="i" />
        <mention id="written_sk04.15" variable="y" concept="you" />
        <mention id="written_sk04.16" variable="i" concept="i" />
        <mention id="written_sk04.17" variable="i" concept="i" />
        <implicitrole id="written_sk04.17" parentvariable="p" parentconcept="plan-01" argument="ARG0" />
        <mention id="written_sk04.18" variable="i" concept="i" />
        <implicitrole id="written_sk04.18" parentvariable="w" parentconcept="work-01" argument="ARG0" />
        <mention id="written_sk04.19" variable="i2" concept="i" />
        <mention id="written_sk04.20" variable="i" concept="i" />
        <mention id="written_sk04.22" variable="i" concept="i" />
        <mention id="written_sk04.23" variable="i" concept="i" />
        <mention id="written_sk04.23" variable="y" concept="you" />
        <mention id="written_sk04.26" variable="i" concept="i" />
        <mention id="written_sk04.27" variable="y" concept="you" />
        <mention id="written_sk04.28" variable="i" concept="i" />
        <mention id="written_sk04.29" variable="i" concept="i" />
        <mention id="written_sk04.35" variable="i" concept="i" />
        <mention id="written_sk04.36" variable="m" concept="man" />
        <mention id="written_sk04.37" variable="i" concept="i" />
        <mention id="written_sk04.41" variable="i" concept="i" />
        <implicitrole id="written_sk04.41" parentvariable="o" parentconcept="order-01" argument="ARG1" />
        <mention id="written_sk04.42" variable="i" concept="i" />
        <mention id="written_sk04.45" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sk04.1" variable="b" concept="bindweed" />
        <mention id="written_sk04.3" variable="p" concept="person" />
        <implicitrole id="written_sk04.4" parentvariable="w" parentconcept="work-01" argument="ARG2" />
        <mention id="written_sk04.5" variable="i2" concept="it" />
        <mention id="written_sk04.6" variable="i" concept="it" />
        <mention id="written_sk04.7" variable="b" concept="bindweed" />
        <mention id="written_sk04.8" variable="i" concept="it" />
        <mention id="written_sk04.9" variable="i" concept="it" />
        <implicitrole id="written_sk04.10" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG0" />
        <mention id="written_sk04.11" variable="i" concept="it" />
        <mention id="written_sk04.12" variable="i" concept="it" />
        <mention id="written_sk04.21" variable="e" concept="enemy" />
        <mention id="written_sk04.25" variable="b" concept="bindweed" />
        <mention id="written_sk04.32" variable="i" concept="it" />
        <implicitrole id="written_sk04.32" parentvariable="d" parentconcept="discourage-01" argument="ARG1" />
        <implicitrole id="written_sk04.35" parentvariable="p" parentconcept="pull-01" argument="ARG1" />
        <mention id="written_sk04.36" variable="f" concept="flower" />
        <mention id="written_sk04.37" variable="i2" concept="it" />
        <mention id="written_sk04.38" variable="i" concept="it" />
        <mention id="written_sk04.40" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sk04.1" variable="b2" concept="building" />
        <mention id="written_sk04.14" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sk04.2" variable="p" concept="person" />
        <mention id="written_sk04.3" variable="h" concept="he" />
        <mention id="written_sk04.5" variable="i" concept="i" />
        <mention id="written_sk04.6" variable="i2" concept="i" />
        <implicitrole id="written_sk04.6" parentvariable="g2" parentconcept="give-01" argument="ARG0" />
        <mention id="written_sk04.13" variable="m" concept="man" />
        <mention id="written_sk04.14" variable="h" concept="he" />
        <mention id="written_sk04.17" variable="h" concept="he" />
        <mention id="written_sk04.19" variable="h" concept="he" />
        <mention id="written_sk04.23" variable="v" concept="voice" />
        <mention id="written_sk04.23" variable="i3" concept="i" />
        <mention id="written_sk04.24" variable="i" concept="i" />
        <mention id="written_sk04.25" variable="i" concept="i" />
        <mention id="written_sk04.26" variable="y" concept="you" />
        <implicitrole id="written_sk04.27" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_sk04.28" variable="h" concept="he" />
        <mention id="written_sk04.29" variable="h" concept="he" />
        <mention id="written_sk04.34" variable="p" concept="person" />
        <mention id="written_sk04.38" variable="p" concept="person" />
        <mention id="written_sk04.39" variable="h" concept="he" />
        <mention id="written_sk04.40" variable="h2" concept="he" />
        <mention id="written_sk04.41" variable="h" concept="he" />
        <implicitrole id="written_sk04.41" parentvariable="r" parentconcept="repeat-01" argument="ARG2" />
        <mention id="written_sk04.42" variable="h" concept="he" />
        <mention id="written_sk04.43" variable="h" concept="he" />
        <mention id="written_sk04.44" variable="h" concept="he" />
        <mention id="written_sk04.45" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sk04.2" variable="g2" concept="garden" />
        <mention id="written_sk04.34" variable="g" concept="garden" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sk04.4" variable="c2" concept="countess" />
        <mention id="written_sk04.33" variable="c" concept="countess" />
        <mention id="written_sk04.34" variable="s" concept="she" />
        <mention id="written_sk04.37" variable="p" concept="person" />
        <mention id="written_sk04.38" variable="i2" concept="i" />
        <mention id="written_sk04.39" variable="i" concept="i" />
        <mention id="written_sk04.40" variable="i" concept="i" />
        <implicitrole id="written_sk04.41" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="written_sk04.43" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sk04.5" variable="p" concept="person" />
        <mention id="written_sk04.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sk04.5" variable="f" concept="fight-01" />
        <mention id="written_sk04.13" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sk04.6" variable="t" concept="think-01" />
        <implicitrole id="written_sk04.6" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sk04.14" variable="b" concept="bed" />
        <mention id="written_sk04.15" variable="i" concept="it" />
        <mention id="written_sk04.20" variable="b" concept="bed" />
        <mention id="written_sk04.21" variable="i" concept="it" />
        <mention id="written_sk04.25" variable="t3" concept="there" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sk04.16" variable="a" concept="and" />
        <mention id="written_sk04.17" variable="p" concept="plan-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sk04.18" variable="w" concept="work-01" />
        <mention id="written_sk04.23" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sk04.27" variable="l" concept="listen-01" />
        <mention id="written_sk04.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sk04.29" variable="m" concept="method" />
        <mention id="written_sk04.32" variable="w" concept="way" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sk04.30" variable="c" concept="cane" />
        <mention id="written_sk04.30" variable="c3" concept="cane" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sk04.30" variable="s" concept="shoot" />
        <mention id="written_sk04.30" variable="t" concept="thing" />
        <mention id="written_sk04.31" variable="i" concept="it" />
        <mention id="written_sk04.31" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sk04.33" variable="t" concept="terrace" />
        <mention id="written_sk04.40" variable="t2" concept="terrace" />
        <implicitrole id="written_sk04.43" parentvariable="p" parentconcept="plant-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_sk04.40" variable="w" concept="wish-01" />
        <mention id="written_sk04.41" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_sk04.41" variable="s" concept="sickroom" />
        <implicitrole id="written_sk04.42" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_sk04.43" variable="i" concept="it" />
        <mention id="written_sk04.44" variable="i" concept="it" />
        <implicitrole id="written_sk04.44" parentvariable="d" parentconcept="die-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
