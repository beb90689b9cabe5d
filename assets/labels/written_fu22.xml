<document>
  <sentences docid="written_fu22">
    <amr id="written_fu22.1" order="1" />
    <amr id="written_fu22.2" order="2" />
    <amr id="written_fu22.3" order="3" />
    <amr id="written_fu22.4" order="4" />
    <amr id="written_fu22.5" order="5" />
    <amr id="written_fu22.6" order="6" />
    <amr id="written_fu22.7" order="7" />
    <amr id="written_fu22.8" order="8" />
    <amr id="written_fu22.9" order="9" />
    <amr id="written_fu22.10" order="10" />
    <amr id="written_fu22.11" order="11" />
    <amr id="written_fu22.12" order="12" />
    <amr id="written_fu22.13" order="13" />
    <amr id="written_fu22.14" order="14" />
    <amr id="written_fu22.15" order="15" />
    <amr id="written_fu22.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu22.1" variable="p2" concept="province" />
        <mention id="written_fu22.2" variable="i" concept="it" />
        <mention id="written_fu22.3" variable="c" concept="county" />
        <mention id="written_fu22.6" variable="c2" concept="county" />
        <mention id="written_fu22.10" variable="c2" concept="county" />
        <implicitrole id="written_fu22.16" parentvariable="r" parentconcept="return-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu22.3" variable="d" concept="deduct-01" />
        <mention id="written_fu22.4" variable="m2" concept="matter" />
        <mention id="written_fu22.16" variable="d" concept="deduct-01" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu22.3" variable="s" concept="salary" />
        <mention id="written_fu22.16" variable="w" concept="wage" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu22.3" variable="p" concept="person" />
        <implicitrole id="written_fu22.16" parentvariable="r" parentconcept="return-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu22.4" variable="p" concept="person" />
        <mention id="written_fu22.5" variable="h" concept="he" />
        <implicitrole id="written_fu22.5" parentvariable="s2" parentconcept="slander-01" argument="ARG0" />
        <mention id="written_fu22.11" variable="p4" concept="person" />
        <mention id="written_fu22.14" variable="p" concept="person" />
        <implicitrole id="written_fu22.14" parentvariable="v" parentconcept="visit-01" argument="ARG1" />
        <mention id="written_fu22.15" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu22.4" variable="p2" concept="poem" />
        <mention id="written_fu22.5" variable="m2" concept="message" />
        <mention id="written_fu22.6" variable="p" concept="poem" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu22.6" variable="p2" concept="person" />
        <mention id="written_fu22.7" variable="h" concept="he" />
        <mention id="written_fu22.8" variable="h" concept="he" />
        <mention id="written_fu22.12" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu22.8" variable="i" concept="it" />
        <mention id="written_fu22.10" variable="c4" concept="case-03" />
        <mention id="written_fu22.11" variable="c" concept="case-03" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu22.8" variable="p2" concept="police" />
        <mention id="written_fu22.11" variable="p3" concept="police" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu22.8" variable="a2" concept="and" />
        <mention id="written_fu22.9" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu22.8" variable="d" concept="demand-01" />
        <implicitrole id="written_fu22.9" parentvariable="o" parentconcept="object-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu22.10" variable="n" concept="newspaper" />
        <mention id="written_fu22.10" variable="n2" concept="newspaper" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_fu22.13" variable="s3" concept="supervise-01" />
        <implicitrole id="written_fu22.13" parentvariable="d" parentconcept="dare-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_fu22.14" variable="r" concept="reporter" />
        <mention id="written_fu22.15" variable="p2" concept="person" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
