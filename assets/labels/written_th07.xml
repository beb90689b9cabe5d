<document>
  <sentences docid="written_th07">
    <amr id="written_th07.1" order="1" />
    <amr id="written_th07.2" order="2" />
    <amr id="written_th07.3" order="3" />
    <amr id="written_th07.4" order="4" />
    <amr id="written_th07.5" order="5" />
    <amr id="written_th07.6" order="6" />
    <amr id="written_th07.7" order="7" />
    <amr id="written_th07.8" order="8" />
    <amr id="written_th07.9" order="9" />
    <amr id="written_th07.10" order="10" />
    <amr id="written_th07.11" order="11" />
    <amr id="written_th07.12" order="12" />
    <amr id="written_th07.13" order="13" />
    <amr id="written_th07.14" order="14" />
    <amr id="written_th07.15" order="15" />
    <amr id="written_th07.16" order="16" />
    <amr id="written_th07.17" order="17" />
    <amr id="written_th07.18" order="18" />
    <amr id="written_th07.19" order="19" />
    <amr id="written_th07.20" order="20" />
    <amr id="written_th07.21" order="21" />
    <amr id="written_th07.22" order="22" />
    <amr id="written_th07.23" order="23" />
    <amr id="written_th07.24" order="24" />
    <amr id="written_th07.25" order="25" />
    <amr id="written_th07.26" order="26" />
    <amr id="written_th07.27" order="27" />
    <amr id="written_th07.28" order="28" />
    <amr id="written_th07.29" order="29" />
    <amr id="written_th07.30" order="30" />
    <amr id="written_th07.31" order="31" />
    <amr id="written_th07.32" order="32" />
    <amr id="written_th07.33" order="33" />
    <amr id="written_th07.34" order="34" />
    <amr id="written_th07.35" order="35" />
    <amr id="written_th07.36" order="36" />
    <amr id="written_th07.37" order="37" />
    <amr id="written_th07.38" order="38" />
    <amr id="written_th07.39" order="39" />
    <amr id="written_th07.40" order="40" />
    <amr id="written_th07.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_th07.1" variable="i" concept="i" />
        <mention id="written_th07.2" variable="i" concept="i" />
        <mention id="written_th07.4" variable="i" concept="i" />
        <mention id="written_th07.5" variable="i" concept="i" />
        <mention id="written_th07.10" variable="i" concept="i" />
        <mention id="written_th07.14" variable="i" concept="i" />
        <mention id="written_th07.15" variable="i" concept="i" />
        <implicitrole id="written_th07.20" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_th07.30" variable="i" concept="i" />
        <mention id="written_th07.31" variable="i2" concept="i" />
        <mention id="written_th07.33" variable="i" concept="i" />
        <mention id="written_th07.39" variable="i" concept="i" />
        <mention id="written_th07.41" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_th07.1" variable="p2" concept="pony" />
        <mention id="written_th07.3" variable="h" concept="he" />
        <mention id="written_th07.4" variable="h" concept="he" />
        <mention id="written_th07.9" variable="p" concept="person" />
        <mention id="written_th07.10" variable="h" concept="he" />
        <mention id="written_th07.14" variable="p" concept="pony" />
        <mention id="written_th07.15" variable="h2" concept="he" />
        <implicitrole id="written_th07.15" parentvariable="p" parentconcept="pull-01" argument="ARG1" />
        <mention id="written_th07.16" variable="h" concept="he" />
        <mention id="written_th07.17" variable="h" concept="he" />
        <mention id="written_th07.19" variable="h" concept="he" />
        <mention id="written_th07.20" variable="h" concept="he" />
        <mention id="written_th07.21" variable="h" concept="he" />
        <mention id="written_th07.26" variable="h" concept="horse" />
        <mention id="written_th07.31" variable="p2" concept="pony" />
        <mention id="written_th07.32" variable="h" concept="he" />
        <mention id="written_th07.33" variable="h" concept="he" />
        <mention id="written_th07.35" variable="p2" concept="pony" />
        <mention id="written_th07.38" variable="p" concept="person" />
        <mention id="written_th07.39" variable="h" concept="he" />
        <mention id="written_th07.40" variable="h" concept="he" />
        <implicitrole id="written_th07.41" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_th07.1" variable="g2" concept="give-01" />
        <mention id="written_th07.2" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_th07.5" variable="p" concept="pony" />
        <mention id="written_th07.6" variable="t" concept="they" />
        <implicitrole id="written_th07.6" parentvariable="s" parentconcept="stir-01" argument="ARG1" />
        <mention id="written_th07.7" variable="t" concept="they" />
        <mention id="written_th07.8" variable="b" concept="beggar" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_th07.11" variable="c2" concept="collier" />
        <mention id="written_th07.11" variable="a" concept="and" />
        <mention id="written_th07.13" variable="t" concept="they" />
        <mention id="written_th07.31" variable="m2" concept="man" />
        <mention id="written_th07.37" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_th07.11" variable="p" concept="person" />
        <mention id="written_th07.12" variable="p" concept="person" />
        <mention id="written_th07.24" variable="p" concept="person" />
        <implicitrole id="written_th07.24" parentvariable="c" parentconcept="come-01" argument="ARG1" />
        <mention id="written_th07.25" variable="p" concept="person" />
        <mention id="written_th07.26" variable="y" concept="you" />
        <mention id="written_th07.27" variable="p2" concept="person" />
        <mention id="written_th07.28" variable="h" concept="he" />
        <mention id="written_th07.34" variable="p2" concept="person" />
        <implicitrole id="written_th07.34" parentvariable="c" parentconcept="credit-01" argument="ARG0" />
        <implicitrole id="written_th07.35" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_th07.11" variable="p2" concept="person" />
        <mention id="written_th07.12" variable="p2" concept="person" />
        <mention id="written_th07.18" variable="p" concept="person" />
        <mention id="written_th07.20" variable="p" concept="person" />
        <mention id="written_th07.23" variable="p" concept="person" />
        <mention id="written_th07.24" variable="h" concept="he" />
        <implicitrole id="written_th07.25" parentvariable="c" parentconcept="call-07" argument="ARG2" />
        <mention id="written_th07.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_th07.13" variable="s2" concept="stall" />
        <mention id="written_th07.28" variable="p" concept="place" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_th07.14" variable="e" concept="empty" />
        <mention id="written_th07.18" variable="t2" concept="tub" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_th07.15" variable="h" concept="hit-01" />
        <mention id="written_th07.16" variable="b" concept="blow-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_th07.20" variable="g" concept="go-02" />
        <mention id="written_th07.21" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_th07.25" variable="a" concept="and" />
        <mention id="written_th07.26" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_th07.28" variable="f2" concept="fall-01" />
        <mention id="written_th07.29" variable="i" concept="it" />
        <implicitrole id="written_th07.34" parentvariable="e" parentconcept="escape-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_th07.31" variable="t" concept="tail" />
        <implicitrole id="written_th07.31" parentvariable="h2" parentconcept="hold-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_th07.32" variable="w" concept="we" />
        <implicitrole id="written_th07.34" parentvariable="e" parentconcept="escape-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_th07.34" variable="e" concept="escape-01" />
        <implicitrole id="written_th07.34" parentvariable="c" parentconcept="credit-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_th07.35" variable="c" concept="call-out-15" />
        <mention id="written_th07.36" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_th07.38" variable="f" concept="field" />
        <mention id="written_th07.39" variable="t" concept="there" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
