<document>
  <sentences docid="written_fl15">
    <amr id="written_fl15.1" order="1" />
    <amr id="written_fl15.2" order="2" />
    <amr id="written_fl15.3" order="3" />
    <amr id="written_fl15.4" order="4" />
    <amr id="written_fl15.5" order="5" />
    <amr id="written_fl15.6" order="6" />
    <amr id="written_fl15.7" order="7" />
    <amr id="written_fl15.8" order="8" />
    <amr id="written_fl15.9" order="9" />
    <amr id="written_fl15.10" order="10" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl15.1" variable="i" concept="i" />
        <mention id="written_fl15.4" variable="i2" concept="i" />
        <mention id="written_fl15.8" variable="y" concept="you" />
        <mention id="written_fl15.9" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fl15.1" variable="p2" concept="person" />
        <mention id="written_fl15.1" variable="p" concept="person" />
        <mention id="written_fl15.2" variable="h" concept="he" />
        <mention id="written_fl15.3" variable="h2" concept="he" />
        <mention id="written_fl15.4" variable="h" concept="he" />
        <mention id="written_fl15.7" variable="h" concept="he" />
        <mention id="written_fl15.8" variable="h" concept="he" />
        <mention id="written_fl15.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl15.1" variable="o" concept="oak" />
        <mention id="written_fl15.3" variable="i" concept="it" />
        <mention id="written_fl15.4" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl15.1" variable="c" concept="come-01" />
        <mention id="written_fl15.8" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl15.3" variable="d" concept="die-01" />
        <implicitrole id="written_fl15.3" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_fl15.4" variable="d" concept="die-01" />
        <mention id="written_fl15.4" variable="s" concept="so" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl15.4" variable="t" concept="tell-01" />
        <implicitrole id="written_fl15.7" parentvariable="f" parentconcept="forget-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
