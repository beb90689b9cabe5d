<document>
  <sentences docid="written_fu23">
    <amr id="written_fu23.1" order="1" />
    <amr id="written_fu23.2" order="2" />
    <amr id="written_fu23.3" order="3" />
    <amr id="written_fu23.4" order="4" />
    <amr id="written_fu23.5" order="5" />
    <amr id="written_fu23.6" order="6" />
    <amr id="written_fu23.7" order="7" />
    <amr id="written_fu23.8" order="8" />
    <amr id="written_fu23.9" order="9" />
    <amr id="written_fu23.10" order="10" />
    <amr id="written_fu23.11" order="11" />
    <amr id="written_fu23.12" order="12" />
    <amr id="written_fu23.13" order="13" />
    <amr id="written_fu23.14" order="14" />
    <amr id="written_fu23.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu23.1" variable="a2" concept="and" />
        <mention id="written_fu23.1" variable="s2" concept="sentence" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu23.2" variable="s" concept="school" />
        <mention id="written_fu23.3" variable="s" concept="school" />
        <implicitrole id="written_fu23.4" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fu23.15" variable="t2" concept="there" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu23.2" variable="p2" concept="person" />
        <mention id="written_fu23.5" variable="p" concept="person" />
        <mention id="written_fu23.6" variable="h" concept="he" />
        <mention id="written_fu23.15" variable="c" concept="child" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu23.2" variable="i" concept="i" />
        <mention id="written_fu23.5" variable="i" concept="i" />
        <mention id="written_fu23.6" variable="i" concept="i" />
        <mention id="written_fu23.7" variable="i" concept="i" />
        <mention id="written_fu23.8" variable="i" concept="i" />
        <mention id="written_fu23.14" variable="i" concept="i" />
        <mention id="written_fu23.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu23.2" variable="c" concept="classic" />
        <mention id="written_fu23.7" variable="c" concept="classic" />
        <implicitrole id="written_fu23.8" parentvariable="s" parentconcept="select-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu23.3" variable="c" concept="ceremony" />
        <implicitrole id="written_fu23.4" parentvariable="i" parentconcept="invite-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu23.4" variable="p" concept="person" />
        <mention id="written_fu23.14" variable="p2" concept="principal" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu23.9" variable="p" concept="person" />
        <mention id="written_fu23.10" variable="h" concept="he" />
        <mention id="written_fu23.11" variable="h" concept="he" />
        <mention id="written_fu23.12" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu23.9" variable="r" concept="recommend-01" />
        <mention id="written_fu23.9" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu23.12" variable="a" concept="attitude" />
        <mention id="written_fu23.12" variable="b" concept="both" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu23.14" variable="l" concept="letter" />
        <implicitrole id="written_fu23.14" parentvariable="g" parentconcept="give-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
