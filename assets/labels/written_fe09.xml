<document>
  <sentences docid="written_fe09">
    <amr id="written_fe09.1" order="1" />
    <amr id="written_fe09.2" order="2" />
    <amr id="written_fe09.3" order="3" />
    <amr id="written_fe09.4" order="4" />
    <amr id="written_fe09.5" order="5" />
    <amr id="written_fe09.6" order="6" />
    <amr id="written_fe09.7" order="7" />
    <amr id="written_fe09.8" order="8" />
    <amr id="written_fe09.9" order="9" />
    <amr id="written_fe09.10" order="10" />
    <amr id="written_fe09.11" order="11" />
    <amr id="written_fe09.12" order="12" />
    <amr id="written_fe09.13" order="13" />
    <amr id="written_fe09.14" order="14" />
    <amr id="written_fe09.15" order="15" />
    <amr id="written_fe09.16" order="16" />
    <amr id="written_fe09.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fe09.1" variable="i" concept="i" />
        <mention id="written_fe09.2" variable="i2" concept="i" />
        <mention id="written_fe09.3" variable="i" concept="i" />
        <mention id="written_fe09.5" variable="i" concept="i" />
        <mention id="written_fe09.6" variable="i" concept="i" />
        <mention id="written_fe09.7" variable="i" concept="i" />
        <mention id="written_fe09.10" variable="i" concept="i" />
        <mention id="written_fe09.14" variable="i" concept="i" />
        <mention id="written_fe09.16" variable="y" concept="you" />
        <mention id="written_fe09.17" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fe09.1" variable="p" concept="person" />
        <mention id="written_fe09.1" variable="p2" concept="person" />
        <mention id="written_fe09.2" variable="h" concept="he" />
        <mention id="written_fe09.4" variable="h2" concept="he" />
        <mention id="written_fe09.9" variable="h" concept="he" />
        <mention id="written_fe09.10" variable="h2" concept="he" />
        <implicitrole id="written_fe09.12" parentvariable="h" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fe09.16" variable="h" concept="he" />
        <implicitrole id="written_fe09.16" parentvariable="o" parentconcept="offer-01" argument="ARG3" />
        <mention id="written_fe09.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fe09.1" variable="m" concept="monetary-quantity" />
        <implicitrole id="written_fe09.2" parentvariable="p2" parentconcept="pay-01" argument="ARG1" />
        <mention id="written_fe09.3" variable="i2" concept="it" />
        <implicitrole id="written_fe09.10" parentvariable="o" parentconcept="owe-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fe09.1" variable="l" concept="lend-01" />
        <mention id="written_fe09.12" variable="l" concept="loan-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fe09.1" variable="t2" concept="truck" />
        <mention id="written_fe09.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fe09.4" variable="p2" concept="person" />
        <mention id="written_fe09.12" variable="p" concept="person" />
        <mention id="written_fe09.14" variable="s" concept="she" />
        <mention id="written_fe09.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fe09.5" variable="c" concept="comment-01" />
        <mention id="written_fe09.6" variable="i2" concept="it" />
        <implicitrole id="written_fe09.6" parentvariable="a7" parentconcept="apologize-01" argument="ARG1" />
        <implicitrole id="written_fe09.15" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fe09.6" variable="p2" concept="person" />
        <mention id="written_fe09.6" variable="p3" concept="person" />
        <implicitrole id="written_fe09.6" parentvariable="t2" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fe09.10" variable="t" concept="text" />
        <mention id="written_fe09.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fe09.16" variable="o" concept="offer-01" />
        <mention id="written_fe09.17" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
