<document>
  <sentences docid="written_ft01">
    <amr id="written_ft01.1" order="1" />
    <amr id="written_ft01.2" order="2" />
    <amr id="written_ft01.3" order="3" />
    <amr id="written_ft01.4" order="4" />
    <amr id="written_ft01.5" order="5" />
    <amr id="written_ft01.6" order="6" />
    <amr id="written_ft01.7" order="7" />
    <amr id="written_ft01.8" order="8" />
    <amr id="written_ft01.9" order="9" />
    <amr id="written_ft01.10" order="10" />
    <amr id="written_ft01.11" order="11" />
    <amr id="written_ft01.12" order="12" />
    <amr id="written_ft01.13" order="13" />
    <amr id="written_ft01.14" order="14" />
    <amr id="written_ft01.15" order="15" />
    <amr id="written_ft01.16" order="16" />
    <amr id="written_ft01.17" order="17" />
    <amr id="written_ft01.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ft01.1" variable="s" concept="school" />
        <mention id="written_ft01.7" variable="s" concept="school" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ft01.1" variable="p" concept="pray-01" />
        <implicitrole id="written_ft01.1" parentvariable="c" parentconcept="complain-01" argument="ARG1" />
        <mention id="written_ft01.2" variable="p" concept="pray-01" />
        <implicitrole id="written_ft01.7" parentvariable="l" parentconcept="lead-02" argument="ARG1" />
        <mention id="written_ft01.9" variable="i" concept="it" />
        <implicitrole id="written_ft01.12" parentvariable="p3" parentconcept="participate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ft01.1" variable="p2" concept="person" />
        <mention id="written_ft01.3" variable="p" concept="person" />
        <mention id="written_ft01.10" variable="s" concept="she" />
        <mention id="written_ft01.14" variable="g" concept="girl" />
        <mention id="written_ft01.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_ft01.1" parentvariable="o" parentconcept="order-01" argument="ARG0" />
        <mention id="written_ft01.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ft01.3" variable="i" concept="i" />
        <mention id="written_ft01.6" variable="y" concept="you" />
        <mention id="written_ft01.9" variable="y" concept="you" />
        <mention id="written_ft01.10" variable="i" concept="i" />
        <mention id="written_ft01.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ft01.4" variable="g" concept="government-organization" />
        <mention id="written_ft01.4" variable="g2" concept="government-organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ft01.5" variable="p" concept="person" />
        <mention id="written_ft01.6" variable="p4" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ft01.7" variable="g" concept="government-organization" />
        <implicitrole id="written_ft01.7" parentvariable="t" parentconcept="tell-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ft01.10" variable="a" concept="and" />
        <mention id="written_ft01.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ft01.11" variable="i" concept="i" />
        <mention id="written_ft01.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ft01.14" variable="v" concept="vandalize-01" />
        <implicitrole id="written_ft01.14" parentvariable="d" parentconcept="do-02" argument="ARG1" />
        <mention id="written_ft01.15" variable="t" concept="treat-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_ft01.17" variable="f" concept="fee" />
        <mention id="written_ft01.18" variable="t2" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
