<document>
  <sentences docid="written_706">
    <amr id="written_706.1" order="1" />
    <amr id="written_706.2" order="2" />
    <amr id="written_706.3" order="3" />
    <amr id="written_706.4" order="4" />
    <amr id="written_706.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_706.1" variable="m" concept="mouse" />
        <mention id="written_706.2" variable="t" concept="they" />
        <mention id="written_706.4" variable="m" concept="mouse" />
        <implicitrole id="written_706.5" parentvariable="s" parentconcept="steal-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_706.3" variable="m" concept="miller" />
        <mention id="written_706.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_706.3" variable="l" concept="loaf" />
        <mention id="written_706.4" variable="i" concept="it" />
        <implicitrole id="written_706.5" parentvariable="s" parentconcept="steal-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_706.4" variable="c" concept="carry-01" />
        <mention id="written_706.5" variable="s" concept="steal-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
