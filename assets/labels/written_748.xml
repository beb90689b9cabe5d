<document>
  <sentences docid="written_748">
    <amr id="written_748.1" order="1" />
    <amr id="written_748.2" order="2" />
    <amr id="written_748.3" order="3" />
    <amr id="written_748.4" order="4" />
    <amr id="written_748.5" order="5" />
    <amr id="written_748.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_748.1" variable="c" concept="cloud" />
        <mention id="written_748.2" variable="h" concept="he" />
        <mention id="written_748.3" variable="y" concept="you" />
        <mention id="written_748.4" variable="h" concept="he" />
        <mention id="written_748.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_748.1" variable="r" concept="rain-01" />
        <implicitrole id="written_748.5" parentvariable="t" parentconcept="try-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_748.1" variable="p" concept="possible-01" />
        <implicitrole id="written_748.2" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_748.2" variable="p" concept="person" />
        <mention id="written_748.3" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_748.4" variable="r" concept="rose" />
        <mention id="written_748.6" variable="r" concept="rose" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
