<document>
  <sentences docid="written_fo07">
    <amr id="written_fo07.1" order="1" />
    <amr id="written_fo07.2" order="2" />
    <amr id="written_fo07.3" order="3" />
    <amr id="written_fo07.4" order="4" />
    <amr id="written_fo07.5" order="5" />
    <amr id="written_fo07.6" order="6" />
    <amr id="written_fo07.7" order="7" />
    <amr id="written_fo07.8" order="8" />
    <amr id="written_fo07.9" order="9" />
    <amr id="written_fo07.10" order="10" />
    <amr id="written_fo07.11" order="11" />
    <amr id="written_fo07.12" order="12" />
    <amr id="written_fo07.13" order="13" />
    <amr id="written_fo07.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fo07.1" variable="a2" concept="army" />
        <mention id="written_fo07.12" variable="a" concept="army" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fo07.1" variable="p" concept="person" />
        <mention id="written_fo07.5" variable="h" concept="he" />
        <mention id="written_fo07.6" variable="h" concept="he" />
        <mention id="written_fo07.8" variable="h" concept="he" />
        <mention id="written_fo07.9" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fo07.1" variable="r" concept="remove-01" />
        <implicitrole id="written_fo07.1" parentvariable="c" parentconcept="call-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fo07.1" variable="w" concept="we" />
        <mention id="written_fo07.3" variable="w" concept="we" />
        <mention id="written_fo07.13" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fo07.1" variable="a3" concept="aid-01" />
        <mention id="written_fo07.13" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fo07.2" variable="o" concept="organization" />
        <mention id="written_fo07.11" variable="o" concept="organization" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fo07.3" variable="a2" concept="and" />
        <mention id="written_fo07.3" variable="t4" concept="thing" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fo07.7" variable="p" concept="person" />
        <mention id="written_fo07.8" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fo07.10" variable="f" concept="family" />
        <mention id="written_fo07.11" variable="t" concept="they" />
        <mention id="written_fo07.11" variable="t2" concept="they" />
        <mention id="written_fo07.12" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fo07.11" variable="b" concept="burn-01" />
        <implicitrole id="written_fo07.11" parentvariable="w" parentconcept="watch-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
