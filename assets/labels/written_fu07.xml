<document>
  <sentences docid="written_fu07">
    <amr id="written_fu07.1" order="1" />
    <amr id="written_fu07.2" order="2" />
    <amr id="written_fu07.3" order="3" />
    <amr id="written_fu07.4" order="4" />
    <amr id="written_fu07.5" order="5" />
    <amr id="written_fu07.6" order="6" />
    <amr id="written_fu07.7" order="7" />
    <amr id="written_fu07.8" order="8" />
    <amr id="written_fu07.9" order="9" />
    <amr id="written_fu07.10" order="10" />
    <amr id="written_fu07.11" order="11" />
    <amr id="written_fu07.12" order="12" />
    <amr id="written_fu07.13" order="13" />
    <amr id="written_fu07.14" order="14" />
    <amr id="written_fu07.15" order="15" />
    <amr id="written_fu07.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu07.1" variable="c" concept="city" />
        <mention id="written_fu07.2" variable="c3" concept="city" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu07.1" variable="p" concept="person" />
        <mention id="written_fu07.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu07.1" variable="r" concept="rainstorm" />
        <implicitrole id="written_fu07.5" parentvariable="w" parentconcept="warn-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu07.2" variable="m" concept="man" />
        <mention id="written_fu07.3" variable="h" concept="he" />
        <implicitrole id="written_fu07.3" parentvariable="r2" parentconcept="rescue-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu07.2" variable="d" concept="drown-01" />
        <mention id="written_fu07.3" variable="d" concept="die-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu07.5" variable="o" concept="obstacle" />
        <mention id="written_fu07.6" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu07.5" variable="c2" concept="citizen" />
        <mention id="written_fu07.15" variable="c" concept="citizen" />
        <mention id="written_fu07.16" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu07.8" variable="s4" concept="sewer" />
        <mention id="written_fu07.9" variable="s2" concept="sewer" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu07.10" variable="p" concept="person" />
        <implicitrole id="written_fu07.10" parentvariable="s" parentconcept="succeed-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu07.11" variable="p" concept="person" />
        <mention id="written_fu07.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu07.13" variable="c" concept="call-03" />
        <mention id="written_fu07.14" variable="a" concept="appeal-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu07.13" variable="d3" concept="donate-01" />
        <implicitrole id="written_fu07.14" parentvariable="r" parentconcept="refuse-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
