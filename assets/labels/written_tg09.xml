<document>
  <sentences docid="written_tg09">
    <amr id="written_tg09.1" order="1" />
    <amr id="written_tg09.2" order="2" />
    <amr id="written_tg09.3" order="3" />
    <amr id="written_tg09.4" order="4" />
    <amr id="written_tg09.5" order="5" />
    <amr id="written_tg09.6" order="6" />
    <amr id="written_tg09.7" order="7" />
    <amr id="written_tg09.8" order="8" />
    <amr id="written_tg09.9" order="9" />
    <amr id="written_tg09.10" order="10" />
    <amr id="written_tg09.11" order="11" />
    <amr id="written_tg09.12" order="12" />
    <amr id="written_tg09.13" order="13" />
    <amr id="written_tg09.14" order="14" />
    <amr id="written_tg09.15" order="15" />
    <amr id="written_tg09.16" order="16" />
    <amr id="written_tg09.17" order="17" />
    <amr id="written_tg09.18" order="18" />
    <amr id="written_tg09.19" order="19" />
    <amr id="written_tg09.20" order="20" />
    <amr id="written_tg09.21" order="21" />
    <amr id="written_tg09.22" order="22" />
    <amr id="written_tg09.23" order="23" />
    <amr id="written_tg09.24" order="24" />
    <amr id="written_tg09.25" order="25" />
    <amr id="written_tg09.26" order="26" />
    <amr id="written_tg09.27" order="27" />
    <amr id="written_tg09.28" order="28" />
    <amr id="written_tg09.29" order="29" />
    <amr id="written_tg09.30" order="30" />
    <amr id="written_tg09.31" order="31" />
    <amr id="written_tg09.32" order="32" />
    <amr id="written_tg09.33" order="33" />
    <amr id="written_tg09.34" order="34" />
    <amr id="written_tg09.35" order="35" />
    <amr id="written_tg09.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg09.1" variable="p2" concept="person" />
        <mention id="written_tg09.2" variable="t2" concept="they" />
        <implicitrole id="written_tg09.3" parentvariable="r" parentconcept="rid-01" argument="ARG0" />
        <mention id="written_tg09.5" variable="t" concept="they" />
        <mention id="written_tg09.11" variable="t" concept="they" />
        <mention id="written_tg09.15" variable="t" concept="they" />
        <mention id="written_tg09.17" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg09.1" variable="l" concept="life" />
        <implicitrole id="written_tg09.1" parentvariable="f" parentconcept="favor-01" argument="ARG1" />
        <mention id="written_tg09.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg09.2" variable="p" concept="person" />
        <mention id="written_tg09.19" variable="p" concept="person" />
        <mention id="written_tg09.21" variable="h" concept="he" />
        <mention id="written_tg09.24" variable="p3" concept="person" />
        <mention id="written_tg09.24" variable="p2" concept="person" />
        <mention id="written_tg09.26" variable="h" concept="he" />
        <mention id="written_tg09.27" variable="y" concept="you" />
        <mention id="written_tg09.29" variable="h" concept="he" />
        <implicitrole id="written_tg09.29" parentvariable="p3" parentconcept="promise-01" argument="ARG1" />
        <mention id="written_tg09.30" variable="h" concept="he" />
        <mention id="written_tg09.33" variable="g" concept="gentleman" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg09.3" variable="f" concept="furniture" />
        <mention id="written_tg09.4" variable="i" concept="it" />
        <mention id="written_tg09.5" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg09.4" variable="i2" concept="i" />
        <mention id="written_tg09.10" variable="i" concept="i" />
        <mention id="written_tg09.11" variable="i2" concept="i" />
        <mention id="written_tg09.12" variable="y" concept="you" />
        <mention id="written_tg09.13" variable="i" concept="i" />
        <mention id="written_tg09.19" variable="y" concept="you" />
        <mention id="written_tg09.20" variable="i" concept="i" />
        <mention id="written_tg09.21" variable="i2" concept="i" />
        <mention id="written_tg09.22" variable="i" concept="i" />
        <mention id="written_tg09.24" variable="i" concept="i" />
        <mention id="written_tg09.29" variable="i" concept="i" />
        <mention id="written_tg09.30" variable="i" concept="i" />
        <mention id="written_tg09.31" variable="i" concept="i" />
        <mention id="written_tg09.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg09.6" variable="p" concept="person" />
        <mention id="written_tg09.7" variable="t" concept="they" />
        <mention id="written_tg09.8" variable="t" concept="they" />
        <mention id="written_tg09.9" variable="i" concept="innocent" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg09.8" variable="b" concept="bag" />
        <implicitrole id="written_tg09.8" parentvariable="s2" parentconcept="soak-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg09.10" variable="p" concept="person" />
        <mention id="written_tg09.11" variable="s" concept="she" />
        <mention id="written_tg09.12" variable="s2" concept="she" />
        <mention id="written_tg09.28" variable="p" concept="person" />
        <mention id="written_tg09.33" variable="l" concept="lady" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg09.11" variable="c" concept="cottage" />
        <mention id="written_tg09.12" variable="t" concept="there" />
        <mention id="written_tg09.14" variable="r" concept="retreat" />
        <mention id="written_tg09.15" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg09.12" variable="w" concept="want-01" />
        <mention id="written_tg09.13" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg09.16" variable="p" concept="person" />
        <mention id="written_tg09.17" variable="s" concept="she" />
        <mention id="written_tg09.30" variable="p" concept="person" />
        <mention id="written_tg09.31" variable="w" concept="woman" />
        <implicitrole id="written_tg09.31" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg09.32" variable="s2" concept="she" />
        <implicitrole id="written_tg09.34" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_tg09.35" variable="s2" concept="she" />
        <mention id="written_tg09.36" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg09.20" variable="l" concept="lose-02" />
        <mention id="written_tg09.21" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg09.23" variable="d" concept="door" />
        <mention id="written_tg09.24" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg09.24" variable="p4" concept="pie" />
        <mention id="written_tg09.26" variable="i" concept="it" />
        <mention id="written_tg09.29" variable="p" concept="pie" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg09.30" variable="b" concept="bring-01" />
        <implicitrole id="written_tg09.31" parentvariable="s" parentconcept="same-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
