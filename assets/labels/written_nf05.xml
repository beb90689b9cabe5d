<document>
  <sentences docid="written_nf05">
    <amr id="written_nf05.1" order="1" />
    <amr id="written_nf05.2" order="2" />
    <amr id="written_nf05.3" order="3" />
    <amr id="written_nf05.4" order="4" />
    <amr id="written_nf05.5" order="5" />
    <amr id="written_nf05.6" order="6" />
    <amr id="written_nf05.7" order="7" />
    <amr id="written_nf05.8" order="8" />
    <amr id="written_nf05.9" order="9" />
    <amr id="written_nf05.10" order="10" />
    <amr id="written_nf05.11" order="11" />
    <amr id="written_nf05.12" order="12" />
    <amr id="written_nf05.13" order="13" />
    <amr id="written_nf05.14" order="14" />
    <amr id="written_nf05.15" order="15" />
    <amr id="written_nf05.16" order="16" />
    <amr id="written_nf05.17" order="17" />
    <amr id="written_nf05.18" order="18" />
    <amr id="written_nf05.19" order="19" />
    <amr id="written_nf05.20" order="20" />
    <amr id="written_nf05.21" order="21" />
    <amr id="written_nf05.22" order="22" />
    <amr id="written_nf05.23" order="23" />
    <amr id="written_nf05.24" order="24" />
    <amr id="written_nf05.25" order="25" />
    <amr id="written_nf05.26" order="26" />
    <amr id="written_nf05.27" order="27" />
    <amr id="written_nf05.28" order="28" />
    <amr id="written_nf05.29" order="29" />
    <amr id="written_nf05.30" order="30" />
    <amr id="written_nf05.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf05.1" variable="i" concept="i" />
        <mention id="written_nf05.3" variable="i" concept="i" />
        <mention id="written_nf05.5" variable="i" concept="i" />
        <mention id="written_nf05.7" variable="i" concept="i" />
        <mention id="written_nf05.8" variable="i" concept="i" />
        <mention id="written_nf05.10" variable="i" concept="i" />
        <mention id="written_nf05.11" variable="i" concept="i" />
        <mention id="written_nf05.12" variable="i" concept="i" />
        <mention id="written_nf05.13" variable="i2" concept="i" />
        <mention id="written_nf05.16" variable="i" concept="i" />
        <mention id="written_nf05.17" variable="i" concept="i" />
        <mention id="written_nf05.18" variable="i" concept="i" />
        <mention id="written_nf05.20" variable="i" concept="i" />
        <mention id="written_nf05.22" variable="y" concept="you" />
        <mention id="written_nf05.23" variable="i" concept="i" />
        <mention id="written_nf05.24" variable="y" concept="you" />
        <mention id="written_nf05.25" variable="i" concept="i" />
        <mention id="written_nf05.28" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf05.1" variable="p" concept="person" />
        <mention id="written_nf05.2" variable="s" concept="she" />
        <mention id="written_nf05.3" variable="s2" concept="she" />
        <mention id="written_nf05.3" variable="p2" concept="person" />
        <mention id="written_nf05.4" variable="s2" concept="she" />
        <mention id="written_nf05.5" variable="p2" concept="person" />
        <mention id="written_nf05.6" variable="s" concept="she" />
        <mention id="written_nf05.22" variable="p2" concept="person" />
        <mention id="written_nf05.24" variable="s" concept="she" />
        <mention id="written_nf05.26" variable="w" concept="woman" />
        <mention id="written_nf05.27" variable="s" concept="she" />
        <mention id="written_nf05.29" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf05.1" variable="l" concept="lentil" />
        <mention id="written_nf05.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf05.2" variable="p" concept="pot" />
        <mention id="written_nf05.11" variable="p" concept="pot" />
        <mention id="written_nf05.12" variable="i2" concept="it" />
        <mention id="written_nf05.13" variable="i" concept="it" />
        <mention id="written_nf05.26" variable="p3" concept="pot" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf05.3" variable="a" concept="and" />
        <mention id="written_nf05.4" variable="w" concept="we" />
        <mention id="written_nf05.6" variable="w" concept="we" />
        <mention id="written_nf05.14" variable="w" concept="we" />
        <mention id="written_nf05.21" variable="w" concept="we" />
        <mention id="written_nf05.21" variable="g" concept="girl" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf05.3" variable="p" concept="person" />
        <mention id="written_nf05.5" variable="p3" concept="person" />
        <mention id="written_nf05.14" variable="p" concept="person" />
        <mention id="written_nf05.15" variable="s" concept="she" />
        <mention id="written_nf05.16" variable="s2" concept="she" />
        <mention id="written_nf05.17" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf05.5" variable="a" concept="and" />
        <mention id="written_nf05.6" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf05.7" variable="v" concept="video" />
        <mention id="written_nf05.8" variable="i2" concept="it" />
        <mention id="written_nf05.18" variable="r" concept="record-01" />
        <implicitrole id="written_nf05.19" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
        <implicitrole id="written_nf05.20" parentvariable="e" parentconcept="end-01" argument="ARG1" />
        <mention id="written_nf05.25" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf05.8" variable="f" concept="follow-02" />
        <implicitrole id="written_nf05.9" parentvariable="r" parentconcept="result-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf05.11" variable="p2" concept="person" />
        <mention id="written_nf05.11" variable="p3" concept="person" />
        <implicitrole id="written_nf05.11" parentvariable="b2" parentconcept="borrow-01" argument="ARG2" />
        <mention id="written_nf05.12" variable="s" concept="she" />
        <implicitrole id="written_nf05.13" parentvariable="r" parentconcept="return-02" argument="ARG2" />
        <mention id="written_nf05.28" variable="p" concept="person" />
        <mention id="written_nf05.29" variable="s2" concept="she" />
        <mention id="written_nf05.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf05.16" variable="c" concept="compare-01" />
        <mention id="written_nf05.17" variable="t" concept="theory" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf05.18" variable="p" concept="person" />
        <mention id="written_nf05.19" variable="s" concept="she" />
        <mention id="written_nf05.20" variable="s" concept="she" />
        <mention id="written_nf05.25" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf05.21" variable="p" concept="phone" />
        <implicitrole id="written_nf05.21" parentvariable="l" parentconcept="look-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf05.22" variable="p" concept="put-01" />
        <implicitrole id="written_nf05.25" parentvariable="r" parentconcept="right-06" argument="ARG2" />
        <implicitrole id="written_nf05.29" parentvariable="s3" parentconcept="same-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf05.22" variable="s" concept="something" />
        <mention id="written_nf05.30" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf05.24" variable="h" concept="hand" />
        <mention id="written_nf05.26" variable="h" concept="hand" />
        <implicitrole id="written_nf05.26" parentvariable="p2" parentconcept="pass-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf05.26" variable="a" concept="and" />
        <mention id="written_nf05.27" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf05.26" variable="a2" concept="apron" />
        <mention id="written_nf05.31" variable="a" concept="apron" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
