<document>
  <sentences docid="written_sf09">
    <amr id="written_sf09.1" order="1" />
    <amr id="written_sf09.2" order="2" />
    <amr id="written_sf09.3" order="3" />
    <amr id="written_sf09.4" order="4" />
    <amr id="written_sf09.5" order="5" />
    <amr id="written_sf09.6" order="6" />
    <amr id="written_sf09.7" order="7" />
    <amr id="written_sf09.8" order="8" />
    <amr id="written_sf09.9" order="9" />
    <amr id="written_sf09.10" order="10" />
    <amr id="written_sf09.11" order="11" />
    <amr id="written_sf09.12" order="12" />
    <amr id="written_sf09.13" order="13" />
    <amr id="written_sf09.14" order="14" />
    <amr id="written_sf09.15" order="15" />
    <amr id="written_sf09.16" order="16" />
    <amr id="written_sf09.17" order="17" />
    <amr id="written_sf09.18" order="18" />
    <amr id="written_sf09.19" order="19" />
    <amr id="written_sf09.20" order="20" />
    <amr id="written_sf09.21" order="21" />
    <amr id="written_sf09.22" order="22" />
    <amr id="written_sf09.23" order="23" />
    <amr id="written_sf09.24" order="24" />
    <amr id="written_sf09.25" order="25" />
    <amr id="written_sf09.26" order="26" />
    <amr id="written_sf09.27" order="27" />
    <amr id="written_sf09.28" order="28" />
    <amr id="written_sf09.29" order="29" />
    <amr id="written_sf09.30" order="30" />
    <amr id="written_sf09.31" order="31" />
    <amr id="written_sf09.32" order="32" />
    <amr id="written_sf09.33" order="33" />
    <amr id="written_sf09.34" order="34" />
    <amr id="written_sf09.35" order="35" />
    <amr id="written_sf09.36" order="36" />
    <amr id="written_sf09.37" order="37" />
    <amr id="written_sf09.38" order="38" />
    <amr id="written_sf09.39" order="39" />
    <amr id="written_sf09.40" order="40" />
    <amr id="written_sf09.41" order="41" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sf09.1" variable="p" concept="pilgrim" />
        <mention id="written_sf09.3" variable="y" concept="you" />
        <mention id="written_sf09.13" variable="m" concept="man" />
        <mention id="written_sf09.14" variable="h" concept="he" />
        <mention id="written_sf09.15" variable="h" concept="he" />
        <implicitrole id="written_sf09.16" parentvariable="c" parentconcept="cry-01" argument="ARG2" />
        <mention id="written_sf09.18" variable="y" concept="you" />
        <mention id="written_sf09.19" variable="y" concept="you" />
        <mention id="written_sf09.21" variable="i" concept="i" />
        <mention id="written_sf09.29" variable="p" concept="person" />
        <mention id="written_sf09.30" variable="h" concept="he" />
        <implicitrole id="written_sf09.31" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <implicitrole id="written_sf09.32" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
        <implicitrole id="written_sf09.32" parentvariable="r" parentconcept="repeat-01" argument="ARG0" />
        <mention id="written_sf09.33" variable="y" concept="you" />
        <mention id="written_sf09.37" variable="y" concept="you" />
        <mention id="written_sf09.41" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sf09.1" variable="p2" concept="person" />
        <implicitrole id="written_sf09.3" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf09.4" variable="i" concept="i" />
        <mention id="written_sf09.6" variable="m" concept="man" />
        <mention id="written_sf09.6" variable="m2" concept="man" />
        <mention id="written_sf09.7" variable="h" concept="he" />
        <mention id="written_sf09.10" variable="y" concept="you" />
        <mention id="written_sf09.11" variable="y" concept="you" />
        <mention id="written_sf09.11" variable="y2" concept="you" />
        <mention id="written_sf09.12" variable="i" concept="i" />
        <implicitrole id="written_sf09.13" parentvariable="a" parentconcept="answer-01" argument="ARG0" />
        <implicitrole id="written_sf09.15" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_sf09.16" variable="p" concept="person" />
        <mention id="written_sf09.17" variable="y" concept="you" />
        <mention id="written_sf09.18" variable="i" concept="i" />
        <mention id="written_sf09.19" variable="i2" concept="i" />
        <mention id="written_sf09.23" variable="i" concept="i" />
        <mention id="written_sf09.24" variable="i" concept="i" />
        <mention id="written_sf09.31" variable="m" concept="man" />
        <mention id="written_sf09.32" variable="h" concept="he" />
        <mention id="written_sf09.35" variable="i" concept="i" />
        <mention id="written_sf09.40" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sf09.1" variable="c" concept="city" />
        <implicitrole id="written_sf09.1" parentvariable="c2" parentconcept="come-01" argument="ARG3" />
        <mention id="written_sf09.3" variable="i" concept="it" />
        <mention id="written_sf09.18" variable="p2" concept="place" />
        <mention id="written_sf09.19" variable="i" concept="it" />
        <mention id="written_sf09.21" variable="t" concept="there" />
        <mention id="written_sf09.40" variable="c2" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sf09.1" variable="m" concept="meet-02" />
        <mention id="written_sf09.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sf09.2" variable="w" concept="well" />
        <mention id="written_sf09.41" variable="w" concept="well" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sf09.2" variable="t" concept="they" />
        <mention id="written_sf09.39" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sf09.5" variable="r" concept="roof" />
        <mention id="written_sf09.7" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sf09.8" variable="f" concept="fountain" />
        <mention id="written_sf09.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sf09.10" variable="f" concept="feel-01" />
        <mention id="written_sf09.11" variable="f" concept="feel-01" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sf09.20" variable="t" concept="tower" />
        <mention id="written_sf09.23" variable="t" concept="they" />
        <mention id="written_sf09.24" variable="t" concept="they" />
        <mention id="written_sf09.24" variable="t3" concept="they" />
        <mention id="written_sf09.30" variable="t" concept="tower" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sf09.25" variable="p" concept="pilgrim" />
        <mention id="written_sf09.26" variable="t" concept="they" />
        <implicitrole id="written_sf09.26" parentvariable="w2" parentconcept="walk-01" argument="ARG0" />
        <mention id="written_sf09.27" variable="t" concept="they" />
        <mention id="written_sf09.28" variable="t3" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sf09.27" variable="v" concept="village" />
        <implicitrole id="written_sf09.27" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sf09.27" variable="a" concept="and" />
        <mention id="written_sf09.28" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sf09.29" variable="t" concept="task" />
        <implicitrole id="written_sf09.29" parentvariable="b" parentconcept="begin-01" argument="ARG1" />
        <mention id="written_sf09.30" variable="d" concept="describe-01" />
        <mention id="written_sf09.38" variable="d" concept="describe-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
