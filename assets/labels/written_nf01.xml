<document>
  <sentences docid="written_nf01">
    <amr id="written_nf01.1" order="1" />
    <amr id="written_nf01.2" order="2" />
    <amr id="written_nf01.3" order="3" />
    <amr id="written_nf01.4" order="4" />
    <amr id="written_nf01.5" order="5" />
    <amr id="written_nf01.6" order="6" />
    <amr id="written_nf01.7" order="7" />
    <amr id="written_nf01.8" order="8" />
    <amr id="written_nf01.9" order="9" />
    <amr id="written_nf01.10" order="10" />
    <amr id="written_nf01.11" order="11" />
    <amr id="written_nf01.12" order="12" />
    <amr id="written_nf01.13" order="13" />
    <amr id="written_nf01.14" order="14" />
    <amr id="written_nf01.15" order="15" />
    <amr id="written_nf01.16" order="16" />
    <amr id="written_nf01.17" order="17" />
    <amr id="written_nf01.18" order="18" />
    <amr id="written_nf01.19" order="19" />
    <amr id="written_nf01.20" order="20" />
    <amr id="written_nf01.21" order="21" />
    <amr id="written_nf01.22" order="22" />
    <amr id="written_nf01.23" order="23" />
    <amr id="written_nf01.24" order="24" />
    <amr id="written_nf01.25" order="25" />
    <amr id="written_nf01.26" order="26" />
    <amr id="written_nf01.27" order="27" />
    <amr id="written_nf01.28" order="28" />
    <amr id="written_nf01.29" order="29" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf01.1" variable="i" concept="i" />
        <mention id="written_nf01.1" variable="i2" concept="i" />
        <mention id="written_nf01.2" variable="i" concept="i" />
        <mention id="written_nf01.3" variable="i" concept="i" />
        <mention id="written_nf01.5" variable="i" concept="i" />
        <mention id="written_nf01.6" variable="i" concept="i" />
        <implicitrole id="written_nf01.6" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_nf01.7" variable="y" concept="you" />
        <mention id="written_nf01.8" variable="i" concept="i" />
        <mention id="written_nf01.9" variable="y" concept="you" />
        <mention id="written_nf01.11" variable="i" concept="i" />
        <mention id="written_nf01.12" variable="i" concept="i" />
        <mention id="written_nf01.14" variable="i" concept="i" />
        <mention id="written_nf01.17" variable="i2" concept="i" />
        <mention id="written_nf01.18" variable="i" concept="i" />
        <mention id="written_nf01.19" variable="i" concept="i" />
        <mention id="written_nf01.20" variable="i" concept="i" />
        <mention id="written_nf01.24" variable="i" concept="i" />
        <mention id="written_nf01.25" variable="i" concept="i" />
        <implicitrole id="written_nf01.26" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_nf01.27" variable="i" concept="i" />
        <mention id="written_nf01.28" variable="i2" concept="i" />
        <mention id="written_nf01.29" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf01.1" variable="p" concept="person" />
        <implicitrole id="written_nf01.4" parentvariable="p2" parentconcept="pay-01" argument="ARG2" />
        <implicitrole id="written_nf01.5" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_nf01.6" variable="p2" concept="person" />
        <mention id="written_nf01.8" variable="y" concept="you" />
        <mention id="written_nf01.11" variable="h" concept="he" />
        <mention id="written_nf01.15" variable="m" concept="man" />
        <mention id="written_nf01.16" variable="h2" concept="he" />
        <mention id="written_nf01.19" variable="p2" concept="person" />
        <mention id="written_nf01.20" variable="h" concept="he" />
        <mention id="written_nf01.21" variable="h" concept="he" />
        <mention id="written_nf01.23" variable="h" concept="he" />
        <mention id="written_nf01.24" variable="h" concept="he" />
        <mention id="written_nf01.24" variable="h2" concept="he" />
        <implicitrole id="written_nf01.25" parentvariable="t" parentconcept="test-01" argument="ARG1" />
        <implicitrole id="written_nf01.28" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf01.1" variable="b" concept="boat" />
        <implicitrole id="written_nf01.4" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_nf01.8" variable="s" concept="she" />
        <mention id="written_nf01.12" variable="b2" concept="boat" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf01.1" variable="s" concept="sell-01" />
        <implicitrole id="written_nf01.7" parentvariable="h" parentconcept="hear-01" argument="ARG1" />
        <mention id="written_nf01.14" variable="s" concept="sell-01" />
        <implicitrole id="written_nf01.15" parentvariable="m2" parentconcept="mind-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf01.1" variable="m" concept="man" />
        <mention id="written_nf01.2" variable="h" concept="he" />
        <mention id="written_nf01.3" variable="h" concept="he" />
        <mention id="written_nf01.4" variable="p" concept="person" />
        <mention id="written_nf01.4" variable="h" concept="he" />
        <mention id="written_nf01.26" variable="p" concept="person" />
        <mention id="written_nf01.27" variable="h" concept="he" />
        <mention id="written_nf01.28" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf01.2" variable="p" concept="pump" />
        <mention id="written_nf01.3" variable="i2" concept="it" />
        <mention id="written_nf01.27" variable="p" concept="pump" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf01.6" variable="p3" concept="potato" />
        <mention id="written_nf01.19" variable="p" concept="potato" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf01.9" variable="g" concept="get-03" />
        <mention id="written_nf01.10" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf01.11" variable="g" concept="go-out-17" />
        <mention id="written_nf01.11" variable="t3" concept="trip-03" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf01.12" variable="p" concept="person" />
        <mention id="written_nf01.13" variable="p" concept="person" />
        <mention id="written_nf01.14" variable="h" concept="he" />
        <implicitrole id="written_nf01.14" parentvariable="o" parentconcept="outrage-01" argument="ARG1" />
        <implicitrole id="written_nf01.14" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_nf01.15" variable="h" concept="he" />
        <mention id="written_nf01.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf01.15" variable="a" concept="ask-01" />
        <mention id="written_nf01.17" variable="c" concept="converse-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf01.21" variable="p" concept="possible-01" />
        <mention id="written_nf01.22" variable="i" concept="it" />
        <implicitrole id="written_nf01.24" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf01.24" variable="p" concept="person" />
        <mention id="written_nf01.24" variable="s2" concept="she" />
        <mention id="written_nf01.25" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf01.25" variable="w" concept="we" />
        <mention id="written_nf01.28" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf01.25" variable="t" concept="test-01" />
        <implicitrole id="written_nf01.25" parentvariable="r2" parentconcept="result-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
