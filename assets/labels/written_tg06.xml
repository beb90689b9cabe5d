<document>
  <sentences docid="written_tg06">
    <amr id="written_tg06.1" order="1" />
    <amr id="written_tg06.2" order="2" />
    <amr id="written_tg06.3" order="3" />
    <amr id="written_tg06.4" order="4" />
    <amr id="written_tg06.5" order="5" />
    <amr id="written_tg06.6" order="6" />
    <amr id="written_tg06.7" order="7" />
    <amr id="written_tg06.8" order="8" />
    <amr id="written_tg06.9" order="9" />
    <amr id="written_tg06.10" order="10" />
    <amr id="written_tg06.11" order="11" />
    <amr id="written_tg06.12" order="12" />
    <amr id="written_tg06.13" order="13" />
    <amr id="written_tg06.14" order="14" />
    <amr id="written_tg06.15" order="15" />
    <amr id="written_tg06.16" order="16" />
    <amr id="written_tg06.17" order="17" />
    <amr id="written_tg06.18" order="18" />
    <amr id="written_tg06.19" order="19" />
    <amr id="written_tg06.20" order="20" />
    <amr id="written_tg06.21" order="21" />
    <amr id="written_tg06.22" order="22" />
    <amr id="written_tg06.23" order="23" />
    <amr id="written_tg06.24" order="24" />
    <amr id="written_tg06.25" order="25" />
    <amr id="written_tg06.26" order="26" />
    <amr id="written_tg06.27" order="27" />
    <amr id="written_tg06.28" order="28" />
    <amr id="written_tg06.29" order="29" />
    <amr id="written_tg06.30" order="30" />
    <amr id="written_tg06.31" order="31" />
    <amr id="written_tg06.32" order="32" />
    <amr id="written_tg06.33" order="33" />
    <amr id="written_tg06.34" order="34" />
    <amr id="written_tg06.35" order="35" />
    <amr id="written_tg06.36" order="36" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tg06.1" variable="i" concept="i" />
        <mention id="written_tg06.4" variable="i" concept="i" />
        <mention id="written_tg06.5" variable="i" concept="i" />
        <mention id="written_tg06.6" variable="i" concept="i" />
        <mention id="written_tg06.7" variable="i" concept="i" />
        <mention id="written_tg06.8" variable="i" concept="i" />
        <mention id="written_tg06.9" variable="i" concept="i" />
        <mention id="written_tg06.12" variable="i" concept="i" />
        <mention id="written_tg06.13" variable="i" concept="i" />
        <mention id="written_tg06.14" variable="i" concept="i" />
        <mention id="written_tg06.14" variable="y" concept="you" />
        <mention id="written_tg06.15" variable="i" concept="i" />
        <mention id="written_tg06.16" variable="y" concept="you" />
        <mention id="written_tg06.18" variable="i" concept="i" />
        <mention id="written_tg06.19" variable="i" concept="i" />
        <mention id="written_tg06.20" variable="i2" concept="i" />
        <mention id="written_tg06.21" variable="i" concept="i" />
        <mention id="written_tg06.22" variable="i" concept="i" />
        <mention id="written_tg06.26" variable="i" concept="i" />
        <mention id="written_tg06.27" variable="i" concept="i" />
        <implicitrole id="written_tg06.27" parentvariable="l" parentconcept="lose-02" argument="ARG0" />
        <mention id="written_tg06.28" variable="i" concept="i" />
        <mention id="written_tg06.29" variable="i" concept="i" />
        <mention id="written_tg06.30" variable="i" concept="i" />
        <mention id="written_tg06.31" variable="i" concept="i" />
        <mention id="written_tg06.32" variable="i" concept="i" />
        <mention id="written_tg06.34" variable="i" concept="i" />
        <mention id="written_tg06.35" variable="i2" concept="i" />
        <implicitrole id="written_tg06.35" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_tg06.36" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tg06.1" variable="o" concept="object" />
        <mention id="written_tg06.2" variable="t" concept="they" />
        <mention id="written_tg06.3" variable="t" concept="they" />
        <mention id="written_tg06.24" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tg06.4" variable="s" concept="school" />
        <implicitrole id="written_tg06.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tg06.5" variable="p" concept="person" />
        <mention id="written_tg06.33" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tg06.5" variable="w" concept="word" />
        <mention id="written_tg06.6" variable="a2" concept="address" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tg06.6" variable="c" concept="card" />
        <mention id="written_tg06.26" variable="c2" concept="card" />
        <implicitrole id="written_tg06.27" parentvariable="l" parentconcept="lose-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tg06.7" variable="c" concept="collar" />
        <mention id="written_tg06.26" variable="c" concept="collar" />
        <mention id="written_tg06.31" variable="c" concept="collar" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tg06.8" variable="s" concept="stud" />
        <mention id="written_tg06.9" variable="i2" concept="it" />
        <mention id="written_tg06.12" variable="t" concept="thing" />
        <mention id="written_tg06.13" variable="b" concept="brute" />
        <mention id="written_tg06.15" variable="i2" concept="it" />
        <mention id="written_tg06.16" variable="i2" concept="it" />
        <mention id="written_tg06.34" variable="f" concept="fugitive" />
        <mention id="written_tg06.35" variable="i" concept="it" />
        <mention id="written_tg06.36" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tg06.10" variable="s" concept="stud" />
        <mention id="written_tg06.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tg06.12" variable="c" concept="chest" />
        <mention id="written_tg06.19" variable="c" concept="chest" />
        <mention id="written_tg06.20" variable="i" concept="it" />
        <mention id="written_tg06.22" variable="m" concept="monster" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tg06.14" variable="p" concept="person" />
        <mention id="written_tg06.16" variable="i" concept="i" />
        <mention id="written_tg06.17" variable="y" concept="you" />
        <mention id="written_tg06.17" variable="y2" concept="you" />
        <mention id="written_tg06.18" variable="s2" concept="she" />
        <implicitrole id="written_tg06.18" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_tg06.35" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tg06.17" variable="g" concept="go-02" />
        <mention id="written_tg06.18" variable="s" concept="speak-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tg06.19" variable="t" concept="try-01" />
        <mention id="written_tg06.20" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tg06.22" variable="h2" concept="hairbrush" />
        <mention id="written_tg06.23" variable="b2" concept="brush" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tg06.26" variable="h" concept="hairpin" />
        <mention id="written_tg06.31" variable="p" concept="pin" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tg06.27" variable="c" concept="child" />
        <implicitrole id="written_tg06.28" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_tg06.29" variable="t3" concept="they" />
        <implicitrole id="written_tg06.30" parentvariable="s" parentconcept="say-01" argument="ARG2" />
        <mention id="written_tg06.32" variable="a" concept="audience" />
        <mention id="written_tg06.33" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_tg06.29" variable="t2" concept="trial-06" />
        <implicitrole id="written_tg06.29" parentvariable="s2" parentconcept="smile-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_tg06.31" variable="a" concept="and" />
        <mention id="written_tg06.33" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
