<document>
  <sentences docid="written_ft16">
    <amr id="written_ft16.1" order="1" />
    <amr id="written_ft16.2" order="2" />
    <amr id="written_ft16.3" order="3" />
    <amr id="written_ft16.4" order="4" />
    <amr id="written_ft16.5" order="5" />
    <amr id="written_ft16.6" order="6" />
    <amr id="written_ft16.7" order="7" />
    <amr id="written_ft16.8" order="8" />
    <amr id="written_ft16.9" order="9" />
    <amr id="written_ft16.10" order="10" />
    <amr id="written_ft16.11" order="11" />
    <amr id="written_ft16.12" order="12" />
    <amr id="written_ft16.13" order="13" />
    <amr id="written_ft16.14" order="14" />
    <amr id="written_ft16.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft16.1" variable="b" concept="board" />
        <implicitrole id="written_ft16.2" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_ft16.4" parentvariable="r" parentconcept="recommend-01" argument="ARG2" />
        <mention id="written_ft16.8" variable="b" concept="board" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft16.1" variable="v" concept="vote-01" />
        <mention id="written_ft16.6" variable="t" concept="thing" />
        <mention id="written_ft16.7" variable="v" concept="vote-01" />
        <implicitrole id="written_ft16.8" parentvariable="r" parentconcept="reconsider-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft16.1" variable="n2" concept="novel" />
        <implicitrole id="written_ft16.1" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_ft16.3" variable="b" concept="book" />
        <mention id="written_ft16.4" variable="i" concept="it" />
        <mention id="written_ft16.5" variable="i" concept="it" />
        <implicitrole id="written_ft16.5" parentvariable="t2" parentconcept="teach-01" argument="ARG1" />
        <implicitrole id="written_ft16.7" parentvariable="w" parentconcept="wait-01" argument="ARG2" />
        <mention id="written_ft16.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ft16.1" variable="t" concept="thing" />
        <mention id="written_ft16.14" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft16.1" variable="p" concept="person" />
        <mention id="written_ft16.2" variable="p" concept="person" />
        <mention id="written_ft16.3" variable="s" concept="she" />
        <mention id="written_ft16.11" variable="s" concept="she" />
        <mention id="written_ft16.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft16.2" variable="s3" concept="scene" />
        <mention id="written_ft16.9" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft16.4" variable="r3" concept="request-01" />
        <mention id="written_ft16.11" variable="o" concept="opt-01" />
        <mention id="written_ft16.13" variable="o" concept="option" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft16.5" variable="p" concept="person" />
        <mention id="written_ft16.5" variable="p2" concept="person" />
        <implicitrole id="written_ft16.5" parentvariable="r" parentconcept="report-01" argument="ARG2" />
        <mention id="written_ft16.6" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft16.12" variable="i" concept="i" />
        <mention id="written_ft16.14" variable="i2" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
