<document>
  <sentences docid="written_qa42">
    <amr id="written_qa42.1" order="1" />
    <amr id="written_qa42.2" order="2" />
    <amr id="written_qa42.3" order="3" />
    <amr id="written_qa42.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa42.1" variable="b" concept="blender" />
        <mention id="written_qa42.2" variable="i2" concept="it" />
        <mention id="written_qa42.4" variable="i2" concept="it" />
        <implicitrole id="written_qa42.4" parentvariable="s" parentconcept="sell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa42.2" variable="i" concept="i" />
        <mention id="written_qa42.4" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
