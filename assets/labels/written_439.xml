<document>
  <sentences docid="written_439">
    <amr id="written_439.1" order="1" />
    <amr id="written_439.2" order="2" />
    <amr id="written_439.3" order="3" />
    <amr id="written_439.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_439.1" variable="a" concept="app" />
        <implicitrole id="written_439.2" parentvariable="u" parentconcept="update-01" argument="ARG1" />
        <mention id="written_439.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_439.1" variable="f" concept="freeze-01" />
        <mention id="written_439.2" variable="t" concept="this" />
        <mention id="written_439.3" variable="p" concept="problem" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_439.1" variable="i" concept="i" />
        <mention id="written_439.3" variable="i" concept="i" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
