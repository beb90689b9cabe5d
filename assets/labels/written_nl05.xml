<document>
  <sentences docid="written_nl05">
    <amr id="written_nl05.1" order="1" speaker="Kofi" />
    <amr id="written_nl05.2" order="2" speaker="Annelise" />
    <amr id="written_nl05.3" order="3" speaker="Kofi" />
    <amr id="written_nl05.4" order="4" speaker="Annelise" />
    <amr id="written_nl05.5" order="5" speaker="Kofi" />
    <amr id="written_nl05.6" order="6" speaker="Annelise" />
    <amr id="written_nl05.7" order="7" speaker="Annelise" />
    <amr id="written_nl05.8" order="8" speaker="Kofi" />
    <amr id="written_nl05.9" order="9" speaker="Kofi" />
    <amr id="written_nl05.10" order="10" speaker="Annelise" />
    <amr id="written_nl05.11" order="11" speaker="Kofi" />
    <amr id="written_nl05.12" order="12" speaker="Annelise" />
    <amr id="written_nl05.13" order="13" speaker="Kofi" />
    <amr id="written_nl05.14" order="14" speaker="Kofi" />
    <amr id="written_nl05.15" order="15" speaker="Annelise" />
    <amr id="written_nl05.16" order="16" speaker="Kofi" />
    <amr id="written_nl05.17" order="17" speaker="Annelise" />
    <amr id="written_nl05.18" order="18" speaker="Kofi" />
    <amr id="written_nl05.19" order="19" speaker="Annelise" />
    <amr id="written_nl05.20" order="20" speaker="Annelise" />
    <amr id="written_nl05.21" order="21" speaker="Kofi" />
    <amr id="written_nl05.22" order="22" speaker="Kofi" />
    <amr id="written_nl05.23" order="23" speaker="Kofi" />
    <amr id="written_nl05.24" order="24" speaker="Annelise" />
    <amr id="written_nl05.25" order="25" speaker="Kofi" />
    <amr id="written_nl05.26" order="26" speaker="Annelise" />
    <amr id="written_nl05.27" order="27" speaker="Bernadette" />
    <amr id="written_nl05.28" order="28" speaker="Bernadette" />
    <amr id="written_nl05.29" order="29" speaker="Kofi" />
    <amr id="written_nl05.30" order="30" speaker="Kofi" />
    <amr id="written_nl05.31" order="31" speaker="Annelise" />
    <amr id="written_nl05.32" order="32" speaker="Kofi" />
    <amr id="written_nl05.33" order="33" speaker="Kofi" />
    <amr id="written_nl05.34" order="34" speaker="Annelise" />
    <amr id="written_nl05.35" order="35" speaker="Kofi" />
    <amr id="written_nl05.36" order="36" speaker="Annelise" />
    <amr id="written_nl05.37" order="37" speaker="Kofi" />
    <amr id="written_nl05.38" order="38" speaker="Annelise" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nl05.1" variable="w" concept="we" />
        <mention id="written_nl05.26" variable="w" concept="we" />
        <mention id="written_nl05.27" variable="y" concept="you" />
        <mention id="written_nl05.28" variable="y" concept="you" />
        <mention id="written_nl05.36" variable="w" concept="we" />
        <mention id="written_nl05.37" variable="w" concept="we" />
        <mention id="written_nl05.38" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nl05.1" variable="p" concept="person" />
        <mention id="written_nl05.2" variable="i2" concept="i" />
        <mention id="written_nl05.3" variable="y" concept="you" />
        <implicitrole id="written_nl05.3" parentvariable="s" parentconcept="suspect-01" argument="ARG0" />
        <mention id="written_nl05.4" variable="i" concept="i" />
        <mention id="written_nl05.5" variable="y" concept="you" />
        <mention id="written_nl05.6" variable="i" concept="i" />
        <mention id="written_nl05.7" variable="i" concept="i" />
        <mention id="written_nl05.11" variable="y" concept="you" />
        <mention id="written_nl05.12" variable="i" concept="i" />
        <mention id="written_nl05.18" variable="y" concept="you" />
        <mention id="written_nl05.19" variable="i" concept="i" />
        <mention id="written_nl05.20" variable="i" concept="i" />
        <mention id="written_nl05.22" variable="y" concept="you" />
        <mention id="written_nl05.23" variable="y" concept="you" />
        <mention id="written_nl05.24" variable="i" concept="i" />
        <mention id="written_nl05.25" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nl05.1" variable="i" concept="i" />
        <mention id="written_nl05.5" variable="i" concept="i" />
        <mention id="written_nl05.7" variable="y" concept="you" />
        <mention id="written_nl05.14" variable="i" concept="i" />
        <mention id="written_nl05.15" variable="y" concept="you" />
        <mention id="written_nl05.22" variable="i" concept="i" />
        <mention id="written_nl05.24" variable="y" concept="you" />
        <mention id="written_nl05.25" variable="i" concept="i" />
        <mention id="written_nl05.31" variable="y" concept="you" />
        <mention id="written_nl05.35" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nl05.1" variable="p2" concept="photo" />
        <mention id="written_nl05.13" variable="p2" concept="picture" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nl05.1" variable="t" concept="thing" />
        <mention id="written_nl05.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nl05.2" variable="t" concept="tomato" />
        <mention id="written_nl05.2" variable="p" concept="plant" />
        <implicitrole id="written_nl05.6" parentvariable="w2" parentconcept="water-01" argument="ARG1" />
        <implicitrole id="written_nl05.9" parentvariable="d" parentconcept="damage-01" argument="ARG1" />
        <mention id="written_nl05.20" variable="t2" concept="they" />
        <mention id="written_nl05.21" variable="t" concept="they" />
        <mention id="written_nl05.22" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nl05.4" variable="g" concept="groundhog" />
        <mention id="written_nl05.11" variable="g" concept="groundhog" />
        <implicitrole id="written_nl05.11" parentvariable="b" parentconcept="bring-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nl05.4" variable="g2" concept="goat" />
        <mention id="written_nl05.14" variable="s3" concept="she" />
        <mention id="written_nl05.17" variable="s" concept="she" />
        <mention id="written_nl05.17" variable="s3" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nl05.4" variable="a2" concept="and" />
        <mention id="written_nl05.5" variable="a" concept="animal" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nl05.4" variable="n" concept="neighbor" />
        <mention id="written_nl05.6" variable="p" concept="person" />
        <mention id="written_nl05.7" variable="h" concept="he" />
        <implicitrole id="written_nl05.7" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nl05.8" variable="h" concept="he" />
        <mention id="written_nl05.12" variable="p" concept="person" />
        <mention id="written_nl05.17" variable="h" concept="he" />
        <mention id="written_nl05.18" variable="h" concept="he" />
        <mention id="written_nl05.19" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nl05.6" variable="s2" concept="shut-01" />
        <implicitrole id="written_nl05.7" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nl05.7" variable="c2" concept="come-01" />
        <mention id="written_nl05.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nl05.12" variable="t2" concept="they" />
        <mention id="written_nl05.13" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nl05.12" variable="c2" concept="climb-01" />
        <implicitrole id="written_nl05.13" parentvariable="p" parentconcept="possible-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nl05.20" variable="g" concept="grow-01" />
        <mention id="written_nl05.21" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nl05.22" variable="e" concept="emulsion" />
        <mention id="written_nl05.24" variable="s2" concept="stuff" />
        <mention id="written_nl05.25" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nl05.26" variable="p" concept="person" />
        <mention id="written_nl05.27" variable="i" concept="i" />
        <mention id="written_nl05.28" variable="i2" concept="i" />
        <mention id="written_nl05.29" variable="p" concept="person" />
        <mention id="written_nl05.31" variable="s" concept="she" />
        <mention id="written_nl05.33" variable="y" concept="you" />
        <mention id="written_nl05.35" variable="y" concept="you" />
        <implicitrole id="written_nl05.36" parentvariable="c" parentconcept="call-02" argument="ARG0" />
        <implicitrole id="written_nl05.36" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nl05.26" variable="f" concept="fig" />
        <mention id="written_nl05.27" variable="t" concept="tree" />
        <mention id="written_nl05.28" variable="i" concept="it" />
        <mention id="written_nl05.29" variable="t" concept="tree" />
        <mention id="written_nl05.30" variable="i" concept="it" />
        <mention id="written_nl05.31" variable="i" concept="it" />
        <implicitrole id="written_nl05.34" parentvariable="c" parentconcept="come-off-33" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nl05.28" variable="p" concept="person" />
        <mention id="written_nl05.29" variable="h" concept="he" />
        <mention id="written_nl05.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-19">
        <mention id="written_nl05.28" variable="d3" concept="dig-out-03" />
        <implicitrole id="written_nl05.29" parentvariable="l" parentconcept="let-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-20">
        <mention id="written_nl05.31" variable="w" concept="wrap-01" />
        <mention id="written_nl05.33" variable="i" concept="it" />
        <mention id="written_nl05.33" variable="i2" concept="it" />
        <mention id="written_nl05.35" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-21">
        <mention id="written_nl05.32" variable="b2" concept="burlap" />
        <mention id="written_nl05.34" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-22">
        <mention id="written_nl05.37" variable="g" concept="guy" />
        <mention id="written_nl05.38" variable="h3" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
