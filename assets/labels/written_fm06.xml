<document>
  <sentences docid="written_fm06">
    <amr id="written_fm06.1" order="1" />
    <amr id="written_fm06.2" order="2" />
    <amr id="written_fm06.3" order="3" />
    <amr id="written_fm06.4" order="4" />
    <amr id="written_fm06.5" order="5" />
    <amr id="written_fm06.6" order="6" />
    <amr id="written_fm06.7" order="7" />
    <amr id="written_fm06.8" order="8" />
    <amr id="written_fm06.9" order="9" />
    <amr id="written_fm06.10" order="10" />
    <amr id="written_fm06.11" order="11" />
    <amr id="written_fm06.12" order="12" />
    <amr id="written_fm06.13" order="13" />
    <amr id="written_fm06.14" order="14" />
    <amr id="written_fm06.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fm06.1" variable="w" concept="we" />
        <mention id="written_fm06.15" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fm06.1" variable="t" concept="town" />
        <mention id="written_fm06.7" variable="c3" concept="community" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fm06.2" variable="m" concept="man" />
        <mention id="written_fm06.3" variable="s2" concept="she" />
        <mention id="written_fm06.4" variable="s2" concept="she" />
        <mention id="written_fm06.7" variable="p" concept="person" />
        <mention id="written_fm06.8" variable="s" concept="she" />
        <mention id="written_fm06.10" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fm06.2" variable="c" concept="complain-01" />
        <mention id="written_fm06.3" variable="c" concept="complain-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fm06.2" variable="p" concept="prayer" />
        <mention id="written_fm06.5" variable="p2" concept="pray-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fm06.2" variable="g" concept="game" />
        <implicitrole id="written_fm06.8" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
        <implicitrole id="written_fm06.10" parentvariable="a" parentconcept="attend-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fm06.5" variable="i" concept="i" />
        <mention id="written_fm06.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fm06.9" variable="g" concept="government-organization" />
        <mention id="written_fm06.9" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fm06.11" variable="p" concept="person" />
        <mention id="written_fm06.12" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fm06.11" variable="b" concept="board" />
        <mention id="written_fm06.12" variable="t" concept="they" />
        <mention id="written_fm06.13" variable="t" concept="they" />
        <mention id="written_fm06.14" variable="t" concept="they" />
        <implicitrole id="written_fm06.15" parentvariable="s2" parentconcept="support-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fm06.11" variable="t2" concept="tell-01" />
        <mention id="written_fm06.12" variable="a2" concept="advise-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fm06.13" variable="a" concept="appeal-02" />
        <mention id="written_fm06.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fm06.15" variable="a2" concept="and" />
        <implicitrole id="written_fm06.15" parentvariable="t" parentconcept="think-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
