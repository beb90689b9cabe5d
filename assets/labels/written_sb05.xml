<document>
  <sentences docid="written_sb05">
    <amr id="written_sb05.1" order="1" />
    <amr id="written_sb05.2" order="2" />
    <amr id="written_sb05.3" order="3" />
    <amr id="written_sb05.4" order="4" />
    <amr id="written_sb05.5" order="5" />
    <amr id="written_sb05.6" order="6" />
    <amr id="written_sb05.7" order="7" />
    <amr id="written_sb05.8" order="8" />
    <amr id="written_sb05.9" order="9" />
    <amr id="written_sb05.10" order="10" />
    <amr id="written_sb05.11" order="11" />
    <amr id="written_sb05.12" order="12" />
    <amr id="written_sb05.13" order="13" />
    <amr id="written_sb05.14" order="14" />
    <amr id="written_sb05.15" order="15" />
    <amr id="written_sb05.16" order="16" />
    <amr id="written_sb05.17" order="17" />
    <amr id="written_sb05.18" order="18" />
    <amr id="written_sb05.19" order="19" />
    <amr id="written_sb05.20" order="20" />
    <amr id="written_sb05.21" order="21" />
    <amr id="written_sb05.22" order="22" />
    <amr id="written_sb05.23" order="23" />
    <amr id="written_sb05.24" order="24" />
    <amr id="written_sb05.25" order="25" />
    <amr id="written_sb05.26" order="26" />
    <amr id="written_sb05.27" order="27" />
    <amr id="written_sb05.28" order="28" />
    <amr id="written_sb05.29" order="29" />
    <amr id="written_sb05.30" order="30" />
    <amr id="written_sb05.31" order="31" />
    <amr id="written_sb05.32" order="32" />
    <amr id="written_sb05.33" order="33" />
    <amr id="written_sb05.34" order="34" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_sb05.1" variable="i" concept="i" />
        <mention id="written_sb05.2" variable="i" concept="i" />
        <mention id="written_sb05.5" variable="i" concept="i" />
        <mention id="written_sb05.7" variable="i" concept="i" />
        <mention id="written_sb05.8" variable="g" concept="gentleman" />
        <mention id="written_sb05.9" variable="i" concept="i" />
        <mention id="written_sb05.11" variable="i" concept="i" />
        <mention id="written_sb05.12" variable="g" concept="gentleman" />
        <mention id="written_sb05.14" variable="i" concept="i" />
        <mention id="written_sb05.15" variable="i" concept="i" />
        <mention id="written_sb05.16" variable="i" concept="i" />
        <mention id="written_sb05.17" variable="i" concept="i" />
        <mention id="written_sb05.18" variable="i" concept="i" />
        <mention id="written_sb05.20" variable="i" concept="i" />
        <mention id="written_sb05.21" variable="i" concept="i" />
        <mention id="written_sb05.22" variable="s3" concept="sir" />
        <mention id="written_sb05.23" variable="i" concept="i" />
        <mention id="written_sb05.24" variable="g2" concept="gentleman" />
        <mention id="written_sb05.27" variable="i" concept="i" />
        <mention id="written_sb05.28" variable="i" concept="i" />
        <mention id="written_sb05.30" variable="i" concept="i" />
        <mention id="written_sb05.31" variable="i" concept="i" />
        <mention id="written_sb05.32" variable="i" concept="i" />
        <mention id="written_sb05.33" variable="g" concept="gentleman" />
        <mention id="written_sb05.34" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_sb05.1" variable="p" concept="person" />
        <mention id="written_sb05.2" variable="h" concept="he" />
        <mention id="written_sb05.3" variable="h" concept="he" />
        <mention id="written_sb05.4" variable="h" concept="he" />
        <mention id="written_sb05.5" variable="h" concept="he" />
        <mention id="written_sb05.6" variable="h2" concept="he" />
        <mention id="written_sb05.9" variable="y" concept="you" />
        <mention id="written_sb05.13" variable="h" concept="he" />
        <mention id="written_sb05.14" variable="h" concept="he" />
        <mention id="written_sb05.15" variable="h" concept="he" />
        <mention id="written_sb05.21" variable="h2" concept="he" />
        <mention id="written_sb05.22" variable="i" concept="i" />
        <mention id="written_sb05.23" variable="y" concept="you" />
        <mention id="written_sb05.24" variable="i" concept="i" />
        <mention id="written_sb05.29" variable="p" concept="person" />
        <mention id="written_sb05.31" variable="h" concept="he" />
        <mention id="written_sb05.33" variable="h" concept="he" />
        <mention id="written_sb05.34" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_sb05.1" variable="p2" concept="prison" />
        <mention id="written_sb05.2" variable="t" concept="there" />
        <implicitrole id="written_sb05.2" parentvariable="b2" parentconcept="be-located-at-91" argument="ARG2" />
        <mention id="written_sb05.10" variable="h" concept="here" />
        <implicitrole id="written_sb05.29" parentvariable="r" parentconcept="release-01" argument="ARG2" />
        <implicitrole id="written_sb05.30" parentvariable="c" parentconcept="come-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_sb05.7" variable="w2" concept="we" />
        <mention id="written_sb05.10" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_sb05.7" variable="s3" concept="soup" />
        <mention id="written_sb05.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_sb05.7" variable="a" concept="and" />
        <mention id="written_sb05.9" variable="t" concept="that" />
        <mention id="written_sb05.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_sb05.10" variable="e" concept="equal-01" />
        <mention id="written_sb05.11" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_sb05.14" variable="l" concept="lecture-01" />
        <implicitrole id="written_sb05.15" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_sb05.19" variable="r" concept="revolutionary" />
        <mention id="written_sb05.20" variable="t" concept="they" />
        <implicitrole id="written_sb05.20" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_sb05.22" variable="t" concept="table" />
        <mention id="written_sb05.24" variable="i2" concept="it" />
        <mention id="written_sb05.28" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_sb05.22" variable="r" concept="reserve-01" />
        <mention id="written_sb05.25" variable="r" concept="reserve-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_sb05.26" variable="p" concept="person" />
        <mention id="written_sb05.28" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_sb05.30" variable="g" concept="government-organization" />
        <implicitrole id="written_sb05.30" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_sb05.33" variable="b" concept="book-03" />
        <implicitrole id="written_sb05.34" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
