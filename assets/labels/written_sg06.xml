<document>
  <sentences docid="written_sg06">
    <amr id="written_sg06.1" order="1" />
    <amr id="written_sg06.2" order="2" />
    <amr id="written_sg06.3" order="3" />
    <amr id="written_sg06.4" order="4" />
    <amr id="written_sg06.5" order="5" />
    <amr id="written_sg06.6" order="6" />
    <amr id="written_sg06.7" order="7" />
    <amr id="written_sg06.8" order="8" />
    <amr id="written_sg06.9" order="9" />
    <amr id="written_sg06.10" order="10" />
    <amr id="written_sg06.11" order="11" />
    <amr id="written_sg06.12" order="12" />
    <amr id="written_sg06.13" order="13" />
    <amr id="written_sg06.14" order="14" />
    <amr id="written_sg06.15" order="15" />
    <amr id="written_sg06.16" order="16" />
    <amr id="written_sg06.17" order="17" />
    <amr id="written_sg06.18" order="18" />
    <amr id="written_sg06.19" order="19" />
    <amr id="written_sg06.20" order="20" />
    <amr id="written_sg06.21" order="21" />
    <amr id="written_sg06.22" order="22" />
    <amr id="written_sg06.23" order="23" />
    <amr id="written_sg06.24" order="24" />
    <amr id="written_sg06.25" order="25" />
    <amr id="written_sg06.26" order="26" />
    <amr id="written_sg06.27" order="27" />
    <amr id="written_sg06.28" order="28" />
    <amr id="written_sg06.29" order="29" />
    <amr id="written_sg06.30" order="30" />
    <amr id="written_sg06.31" order="31" />
    <amr id="written_sg06.32" order="32" />
    <amr id="written_sg06.33" order="33" />
    <amr id="written_sg06.34" order="34" />
    <amr id="written_sg06.35" order="35" />
    <amr id="written_sg06.36" order="36" />
    <amr id="written_sg06.37" order="37" />
    <amr id="written_sg06.38" order="38" />
    <amr id="written_sg06.39" order="39" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sg06.1" variable="i" concept="i" />
        <mention id="written_sg06.3" variable="i" concept="i" />
        <mention id="written_sg06.4" variable="i" concept="i" />
        <mention id="written_sg06.9" variable="i" concept="i" />
        <mention id="written_sg06.10" variable="i2" concept="i" />
        <implicitrole id="written_sg06.10" parentvariable="i" parentconcept="inquire-01" argument="ARG2" />
        <mention id="written_sg06.11" variable="y" concept="you" />
        <mention id="written_sg06.14" variable="i" concept="i" />
        <mention id="written_sg06.35" variable="i" concept="i" />
        <mention id="written_sg06.36" variable="i" concept="i" />
        <mention id="written_sg06.37" variable="i" concept="i" />
        <mention id="written_sg06.38" variable="i" concept="i" />
        <mention id="written_sg06.39" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sg06.1" variable="i2" concept="island" />
        <implicitrole id="written_sg06.5" parentvariable="c2" parentconcept="come-01" argument="ARG4" />
        <mention id="written_sg06.36" variable="i2" concept="island" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sg06.1" variable="c2" concept="calf" />
        <mention id="written_sg06.2" variable="c" concept="calf" />
        <mention id="written_sg06.27" variable="a" concept="animal" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sg06.1" variable="m" concept="midwife" />
        <mention id="written_sg06.2" variable="p" concept="person" />
        <mention id="written_sg06.3" variable="s2" concept="she" />
        <mention id="written_sg06.4" variable="s" concept="she" />
        <implicitrole id="written_sg06.4" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sg06.10" variable="s" concept="she" />
        <implicitrole id="written_sg06.10" parentvariable="s2" parentconcept="say-01" argument="ARG2" />
        <implicitrole id="written_sg06.14" parentvariable="s2" parentconcept="state-01" argument="ARG0" />
        <mention id="written_sg06.21" variable="p" concept="person" />
        <mention id="written_sg06.23" variable="i" concept="i" />
        <mention id="written_sg06.27" variable="s" concept="she" />
        <mention id="written_sg06.28" variable="i" concept="i" />
        <mention id="written_sg06.30" variable="i" concept="i" />
        <implicitrole id="written_sg06.31" parentvariable="h" parentconcept="happy-01" argument="ARG1" />
        <mention id="written_sg06.32" variable="i" concept="i" />
        <mention id="written_sg06.33" variable="i" concept="i" />
        <mention id="written_sg06.34" variable="s2" concept="she" />
        <mention id="written_sg06.35" variable="s" concept="she" />
        <mention id="written_sg06.38" variable="m2" concept="midwife" />
        <mention id="written_sg06.39" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sg06.3" variable="g" concept="gentleman" />
        <implicitrole id="written_sg06.4" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sg06.6" variable="o" concept="one" />
        <mention id="written_sg06.7" variable="h" concept="he" />
        <mention id="written_sg06.8" variable="h" concept="he" />
        <mention id="written_sg06.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sg06.8" variable="i" concept="interest-01" />
        <mention id="written_sg06.9" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sg06.10" variable="p" concept="puffin" />
        <mention id="written_sg06.11" variable="t" concept="they" />
        <mention id="written_sg06.12" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sg06.13" variable="t" concept="temporal-quantity" />
        <mention id="written_sg06.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sg06.15" variable="p2" concept="puffin" />
        <mention id="written_sg06.16" variable="t" concept="they" />
        <mention id="written_sg06.17" variable="t" concept="they" />
        <mention id="written_sg06.18" variable="t" concept="they" />
        <mention id="written_sg06.19" variable="t" concept="they" />
        <mention id="written_sg06.20" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sg06.19" variable="c" concept="child" />
        <mention id="written_sg06.20" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sg06.21" variable="m" concept="man" />
        <mention id="written_sg06.22" variable="t" concept="they" />
        <implicitrole id="written_sg06.26" parentvariable="s" parentconcept="separate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sg06.22" variable="w" concept="whale-01" />
        <mention id="written_sg06.23" variable="t" concept="that" />
        <mention id="written_sg06.24" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sg06.24" variable="w" concept="woman" />
        <implicitrole id="written_sg06.26" parentvariable="s" parentconcept="separate-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sg06.28" variable="p" concept="person" />
        <mention id="written_sg06.29" variable="h" concept="he" />
        <mention id="written_sg06.30" variable="h" concept="he" />
        <implicitrole id="written_sg06.33" parentvariable="s" parentconcept="speak-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sg06.30" variable="a" concept="and" />
        <mention id="written_sg06.31" variable="t" concept="that" />
        <mention id="written_sg06.32" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_sg06.34" variable="b" concept="boatman" />
        <mention id="written_sg06.35" variable="h2" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
