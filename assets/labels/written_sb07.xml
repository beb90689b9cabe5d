<document>
  <sentences docid="written_sb07">
    <amr id="written_sb07.1" order="1" />
    <amr id="written_sb07.2" order="2" />
    <amr id="written_sb07.3" order="3" />
    <amr id="written_sb07.4" order="4" />
    <amr id="written_sb07.5" order="5" />
    <amr id="written_sb07.6" order="6" />
    <amr id="written_sb07.7" order="7" />
    <amr id="written_sb07.8" order="8" />
    <amr id="written_sb07.9" order="9" />
    <amr id="written_sb07.10" order="10" />
    <amr id="written_sb07.11" order="11" />
    <amr id="written_sb07.12" order="12" />
    <amr id="written_sb07.13" order="13" />
    <amr id="written_sb07.14" order="14" />
    <amr id="written_sb07.15" order="15" />
    <amr id="written_sb07.16" order="16" />
    <amr id="written_sb07.17" order="17" />
    <amr id="written_sb07.18" order="18" />
    <amr id="written_sb07.19" order="19" />
    <amr id="written_sb07.20" order="20" />
    <amr id="written_sb07.21" order="21" />
    <amr id="written_sb07.22" order="22" />
    <amr id="written_sb07.23" order="23" />
    <amr id="written_sb07.24" order="24" />
    <amr id="written_sb07.25" order="25" />
    <amr id="written_sb07.26" order="26" />
    <amr id="written_sb07.27" order="27" />
    <amr id="written_sb07.28" order="28" />
    <amr id="written_sb07.29" order="29" />
    <amr id="written_sb07.30" order="30" />
    <amr id="written_sb07.31" order="31" />
    <amr id="written_sb07.32" order="32" />
    <amr id="written_sb07.33" order="33" />
    <amr id="written_sb07.34" order="34" />
    <amr id="written_sb07.35" order="35" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb07.1" variable="i" concept="i" />
        <mention id="written_sb07.3" variable="i" concept="i" />
        <mention id="written_sb07.4" variable="i" concept="i" />
        <mention id="written_sb07.8" variable="i" concept="i" />
        <mention id="written_sb07.9" variable="i" concept="i" />
        <mention id="written_sb07.10" variable="i" concept="i" />
        <mention id="written_sb07.12" variable="p" concept="person" />
        <implicitrole id="written_sb07.13" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <implicitrole id="written_sb07.14" parentvariable="w" parentconcept="wed-01" argument="ARG1" />
        <mention id="written_sb07.19" variable="i" concept="i" />
        <mention id="written_sb07.20" variable="i" concept="i" />
        <mention id="written_sb07.22" variable="i" concept="i" />
        <mention id="written_sb07.23" variable="i" concept="i" />
        <mention id="written_sb07.29" variable="i" concept="i" />
        <mention id="written_sb07.34" variable="i" concept="i" />
        <mention id="written_sb07.35" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb07.1" variable="p" concept="person" />
        <mention id="written_sb07.2" variable="h" concept="he" />
        <mention id="written_sb07.3" variable="h" concept="he" />
        <mention id="written_sb07.4" variable="h" concept="he" />
        <mention id="written_sb07.5" variable="h" concept="he" />
        <mention id="written_sb07.9" variable="h" concept="he" />
        <mention id="written_sb07.10" variable="h" concept="he" />
        <mention id="written_sb07.13" variable="p" concept="professor" />
        <mention id="written_sb07.14" variable="y" concept="you" />
        <mention id="written_sb07.15" variable="i" concept="i" />
        <mention id="written_sb07.21" variable="h" concept="he" />
        <mention id="written_sb07.22" variable="h" concept="he" />
        <implicitrole id="written_sb07.23" parentvariable="a" parentconcept="ask-02" argument="ARG2" />
        <mention id="written_sb07.24" variable="h" concept="he" />
        <mention id="written_sb07.30" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb07.2" variable="w" concept="work-01" />
        <mention id="written_sb07.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb07.5" variable="o" concept="one" />
        <mention id="written_sb07.6" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb07.7" variable="w" concept="we" />
        <mention id="written_sb07.11" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb07.8" variable="u" concept="umbrella" />
        <mention id="written_sb07.9" variable="u" concept="umbrella" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb07.9" variable="r" concept="rock" />
        <mention id="written_sb07.9" variable="r2" concept="rock" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb07.10" variable="a" concept="ask-01" />
        <mention id="written_sb07.11" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb07.14" variable="c" concept="come-01" />
        <mention id="written_sb07.15" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb07.16" variable="p" concept="place" />
        <mention id="written_sb07.16" variable="i" concept="it" />
        <mention id="written_sb07.30" variable="g2" concept="garden" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb07.16" variable="l" concept="lantern" />
        <mention id="written_sb07.18" variable="l2" concept="lantern" />
        <mention id="written_sb07.30" variable="l" concept="lantern" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb07.18" variable="l" concept="liverwort" />
        <mention id="written_sb07.26" variable="s" concept="something" />
        <mention id="written_sb07.28" variable="i" concept="it" />
        <mention id="written_sb07.30" variable="i" concept="it" />
        <mention id="written_sb07.31" variable="i" concept="it" />
        <mention id="written_sb07.32" variable="i" concept="it" />
        <mention id="written_sb07.33" variable="i" concept="it" />
        <mention id="written_sb07.34" variable="i2" concept="it" />
        <mention id="written_sb07.35" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb07.19" variable="p" concept="person" />
        <mention id="written_sb07.21" variable="s2" concept="she" />
        <mention id="written_sb07.22" variable="s" concept="she" />
        <mention id="written_sb07.28" variable="s" concept="she" />
        <mention id="written_sb07.31" variable="s2" concept="she" />
        <mention id="written_sb07.33" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb07.22" variable="f" concept="fall-07" />
        <mention id="written_sb07.22" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_sb07.23" variable="e2" concept="expedition" />
        <implicitrole id="written_sb07.24" parentvariable="g" parentconcept="go-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_sb07.25" variable="p" concept="parcel" />
        <mention id="written_sb07.26" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
