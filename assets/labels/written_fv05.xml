<document>
  <sentences docid="written_fv05">
    <amr id="written_fv05.1" order="1" />
    <amr id="written_fv05.2" order="2" />
    <amr id="written_fv05.3" order="3" />
    <amr id="written_fv05.4" order="4" />
    <amr id="written_fv05.5" order="5" />
    <amr id="written_fv05.6" order="6" />
    <amr id="written_fv05.7" order="7" />
    <amr id="written_fv05.8" order="8" />
    <amr id="written_fv05.9" order="9" />
    <amr id="written_fv05.10" order="10" />
    <amr id="written_fv05.11" order="11" />
    <amr id="written_fv05.12" order="12" />
    <amr id="written_fv05.13" order="13" />
    <amr id="written_fv05.14" order="14" />
    <amr id="written_fv05.15" order="15" />
    <amr id="written_fv05.16" order="16" />
    <amr id="written_fv05.17" order="17" />
    <amr id="written_fv05.18" order="18" />
    <amr id="written_fv05.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fv05.1" variable="i" concept="i" />
        <implicitrole id="written_fv05.2" parentvariable="w" parentconcept="want-01" argument="ARG0" />
        <implicitrole id="written_fv05.2" parentvariable="p" parentconcept="put-01" argument="ARG0" />
        <mention id="written_fv05.3" variable="i" concept="i" />
        <mention id="written_fv05.4" variable="i" concept="i" />
        <mention id="written_fv05.7" variable="i2" concept="i" />
        <mention id="written_fv05.8" variable="y" concept="you" />
        <mention id="written_fv05.9" variable="y" concept="you" />
        <implicitrole id="written_fv05.10" parentvariable="w" parentconcept="write-01" argument="ARG0" />
        <mention id="written_fv05.14" variable="y" concept="you" />
        <mention id="written_fv05.15" variable="y" concept="you" />
        <mention id="written_fv05.16" variable="i" concept="i" />
        <mention id="written_fv05.18" variable="i" concept="i" />
        <mention id="written_fv05.19" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fv05.1" variable="d" concept="debt" />
        <mention id="written_fv05.2" variable="i" concept="it" />
        <mention id="written_fv05.7" variable="i" concept="it" />
        <mention id="written_fv05.9" variable="i" concept="it" />
        <implicitrole id="written_fv05.9" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <mention id="written_fv05.15" variable="i" concept="it" />
        <implicitrole id="written_fv05.16" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fv05.1" variable="p" concept="person" />
        <mention id="written_fv05.2" variable="h2" concept="he" />
        <mention id="written_fv05.4" variable="h" concept="he" />
        <mention id="written_fv05.5" variable="h2" concept="he" />
        <mention id="written_fv05.9" variable="h" concept="he" />
        <mention id="written_fv05.10" variable="h" concept="he" />
        <mention id="written_fv05.16" variable="h" concept="he" />
        <mention id="written_fv05.17" variable="h" concept="he" />
        <mention id="written_fv05.18" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fv05.1" variable="h4" concept="house" />
        <mention id="written_fv05.15" variable="h" concept="house" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fv05.5" variable="r" concept="ruin-01" />
        <implicitrole id="written_fv05.5" parentvariable="g" parentconcept="go-through-20" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fv05.10" variable="b" concept="balance-01" />
        <mention id="written_fv05.17" variable="l2" concept="list" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fv05.11" variable="i" concept="i" />
        <mention id="written_fv05.12" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
