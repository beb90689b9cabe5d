<document>
  <sentences docid="written_fu12">
    <amr id="written_fu12.1" order="1" />
    <amr id="written_fu12.2" order="2" />
    <amr id="written_fu12.3" order="3" />
    <amr id="written_fu12.4" order="4" />
    <amr id="written_fu12.5" order="5" />
    <amr id="written_fu12.6" order="6" />
    <amr id="written_fu12.7" order="7" />
    <amr id="written_fu12.8" order="8" />
    <amr id="written_fu12.9" order="9" />
    <amr id="written_fu12.10" order="10" />
    <amr id="written_fu12.11" order="11" />
    <amr id="written_fu12.12" order="12" />
    <amr id="written_fu12.13" order="13" />
    <amr id="written_fu12.14" order="14" />
    <amr id="written_fu12.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fu12.1" variable="g" concept="government-organization" />
        <mention id="written_fu12.2" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fu12.1" variable="s" concept="solve-01" />
        <implicitrole id="written_fu12.2" parentvariable="t" parentconcept="take-10" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fu12.1" variable="d" concept="difficult" />
        <mention id="written_fu12.13" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fu12.3" variable="w" concept="website" />
        <implicitrole id="written_fu12.4" parentvariable="d" parentconcept="design-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fu12.5" variable="p" concept="person" />
        <mention id="written_fu12.6" variable="h" concept="he" />
        <mention id="written_fu12.6" variable="h2" concept="he" />
        <mention id="written_fu12.7" variable="h" concept="he" />
        <mention id="written_fu12.8" variable="h" concept="he" />
        <implicitrole id="written_fu12.8" parentvariable="c" parentconcept="call-01" argument="ARG1" />
        <mention id="written_fu12.9" variable="h2" concept="he" />
        <mention id="written_fu12.15" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fu12.5" variable="i" concept="i" />
        <mention id="written_fu12.9" variable="i" concept="i" />
        <mention id="written_fu12.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fu12.7" variable="c2" concept="compete-01" />
        <implicitrole id="written_fu12.7" parentvariable="f" parentconcept="fear-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fu12.8" variable="p" concept="person" />
        <mention id="written_fu12.8" variable="c2" concept="child" />
        <mention id="written_fu12.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fu12.9" variable="d" concept="deduct-01" />
        <implicitrole id="written_fu12.10" parentvariable="a" parentconcept="agree-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fu12.11" variable="p" concept="person" />
        <implicitrole id="written_fu12.11" parentvariable="c3" parentconcept="charge-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fu12.12" variable="r" concept="raise-01" />
        <mention id="written_fu12.12" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fu12.12" variable="s2" concept="say-01" />
        <mention id="written_fu12.13" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
