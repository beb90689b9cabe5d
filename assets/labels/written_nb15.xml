<document>
  <sentences docid="written_nb15">
    <amr id="written_nb15.1" order="1" />
    <amr id="written_nb15.2" order="2" />
    <amr id="written_nb15.3" order="3" />
    <amr id="written_nb15.4" order="4" />
    <amr id="written_nb15.5" order="5" />
    <amr id="written_nb15.6" order="6" />
    <amr id="written_nb15.7" order="7" />
    <amr id="written_nb15.8" order="8" />
    <amr id="written_nb15.9" order="9" />
    <amr id="written_nb15.10" order="10" />
    <amr id="written_nb15.11" order="11" />
    <amr id="written_nb15.12" order="12" />
    <amr id="written_nb15.13" order="13" />
    <amr id="written_nb15.14" order="14" />
    <amr id="written_nb15.15" order="15" />
    <amr id="written_nb15.16" order="16" />
    <amr id="written_nb15.17" order="17" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nb15.1" variable="c" concept="collapse-01" />
        <mention id="written_nb15.17" variable="t" concept="tragedy" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nb15.1" variable="b" concept="bridge" />
        <mention id="written_nb15.3" variable="s" concept="structure" />
        <implicitrole id="written_nb15.3" parentvariable="r2" parentconcept="repair-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nb15.1" variable="b2" concept="bus" />
        <mention id="written_nb15.8" variable="b" concept="bus" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nb15.2" variable="p2" concept="person" />
        <mention id="written_nb15.16" variable="b" concept="body" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nb15.3" variable="r" concept="reopen-01" />
        <mention id="written_nb15.14" variable="r2" concept="reopen-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nb15.3" variable="r2" concept="repair-01" />
        <mention id="written_nb15.4" variable="w" concept="work-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nb15.4" variable="c2" concept="company" />
        <mention id="written_nb15.5" variable="i" concept="it" />
        <implicitrole id="written_nb15.5" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <mention id="written_nb15.7" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nb15.5" variable="p" concept="police" />
        <mention id="written_nb15.7" variable="o2" concept="officer" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nb15.5" variable="p2" concept="person" />
        <mention id="written_nb15.6" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nb15.8" variable="p" concept="person" />
        <mention id="written_nb15.9" variable="h" concept="he" />
        <mention id="written_nb15.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nb15.10" variable="c" concept="child" />
        <mention id="written_nb15.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nb15.12" variable="r" concept="rupee" />
        <mention id="written_nb15.13" variable="c" concept="compensate-01" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nb15.13" variable="p" concept="person" />
        <mention id="written_nb15.14" variable="s" concept="she" />
        <mention id="written_nb15.16" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nb15.13" variable="p2" concept="person" />
        <mention id="written_nb15.14" variable="h" concept="he" />
        <mention id="written_nb15.15" variable="p" concept="person" />
        <mention id="written_nb15.16" variable="h" concept="he" />
        <mention id="written_nb15.17" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nb15.13" variable="r" concept="resign-01" />
        <mention id="written_nb15.15" variable="q" concept="quit-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
