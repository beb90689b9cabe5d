<document>
  <sentences docid="written_nb19">
    <amr id="written_nb19.1" order="1" />
    <amr id="written_nb19.2" order="2" />
    <amr id="written_nb19.3" order="3" />
    <amr id="written_nb19.4" order="4" />
    <amr id="written_nb19.5" order="5" />
    <amr id="written_nb19.6" order="6" />
    <amr id="written_nb19.7" order="7" />
    <amr id="written_nb19.8" order="8" />
    <amr id="written_nb19.9" order="9" />
    <amr id="written_nb19.10" order="10" />
    <amr id="written_nb19.11" order="11" />
    <amr id="written_nb19.12" order="12" />
    <amr id="written_nb19.13" order="13" />
    <amr id="written_nb19.14" order="14" />
    <amr id="written_nb19.15" order="15" />
    <amr id="written_nb19.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb19.1" variable="b" concept="bank" />
        <implicitrole id="written_nb19.3" parentvariable="a2" parentconcept="announce-01" argument="ARG0" />
        <implicitrole id="written_nb19.5" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_nb19.13" variable="b" concept="bank" />
        <implicitrole id="written_nb19.15" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb19.1" variable="c2" concept="city" />
        <implicitrole id="written_nb19.5" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nb19.13" parentvariable="l" parentconcept="loan-01" argument="ARG2" />
        <mention id="written_nb19.14" variable="c" concept="country" />
        <implicitrole id="written_nb19.15" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb19.1" variable="r" concept="raise-01" />
        <implicitrole id="written_nb19.3" parentvariable="a2" parentconcept="announce-01" argument="ARG1" />
        <mention id="written_nb19.4" variable="h" concept="hike-01" />
        <mention id="written_nb19.5" variable="m" concept="move-01" />
        <implicitrole id="written_nb19.8" parentvariable="i" parentconcept="inform-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb19.1" variable="c3" concept="currency" />
        <mention id="written_nb19.2" variable="p" concept="peso" />
        <mention id="written_nb19.3" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb19.1" variable="s" concept="slide-01" />
        <mention id="written_nb19.2" variable="l" concept="lose-02" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb19.3" variable="r" concept="rise-01" />
        <mention id="written_nb19.3" variable="g2" concept="gain-02" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb19.5" variable="p2" concept="person" />
        <mention id="written_nb19.6" variable="s" concept="she" />
        <mention id="written_nb19.7" variable="p" concept="person" />
        <mention id="written_nb19.8" variable="s2" concept="she" />
        <implicitrole id="written_nb19.8" parentvariable="a" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nb19.10" variable="l" concept="lady" />
        <mention id="written_nb19.11" variable="s" concept="she" />
        <mention id="written_nb19.12" variable="s" concept="she" />
        <mention id="written_nb19.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb19.5" variable="p3" concept="person" />
        <mention id="written_nb19.6" variable="h" concept="he" />
        <mention id="written_nb19.8" variable="p" concept="person" />
        <implicitrole id="written_nb19.8" parentvariable="c" parentconcept="call-02" argument="ARG1" />
        <mention id="written_nb19.9" variable="p" concept="person" />
        <mention id="written_nb19.10" variable="h" concept="he" />
        <implicitrole id="written_nb19.10" parentvariable="s" parentconcept="support-01" argument="ARG1" />
        <mention id="written_nb19.11" variable="i" concept="i" />
        <mention id="written_nb19.12" variable="h" concept="he" />
        <implicitrole id="written_nb19.12" parentvariable="c" parentconcept="comment-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb19.10" variable="p2" concept="person" />
        <mention id="written_nb19.11" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb19.10" variable="t" concept="tell-01" />
        <mention id="written_nb19.12" variable="c" concept="comment-01" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb19.12" variable="d" concept="dismiss-01" />
        <mention id="written_nb19.13" variable="d" concept="do-02" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb19.13" variable="m2" concept="monetary-quantity" />
        <mention id="written_nb19.14" variable="c2" concept="cash" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb19.14" variable="b" concept="bond" />
        <mention id="written_nb19.16" variable="d" concept="debt" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb19.15" variable="p" concept="person" />
        <mention id="written_nb19.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nb19.15" variable="p3" concept="person" />
        <mention id="written_nb19.16" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
