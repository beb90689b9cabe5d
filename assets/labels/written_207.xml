<document>
  <sentences docid="written_207">
    <amr id="written_207.1" order="1" />
    <amr id="written_207.2" order="2" />
    <amr id="written_207.3" order="3" />
    <amr id="written_207.4" order="4" />
    <amr id="written_207.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_207.1" variable="o" concept="organization" />
        <mention id="written_207.2" variable="u" concept="university" />
        <mention id="written_207.5" variable="u" concept="union" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_207.1" variable="s" concept="strike-02" />
        <mention id="written_207.3" variable="s" concept="strike-02" />
        <mention id="written_207.4" variable="i" concept="it" />
        <implicitrole id="written_207.5" parentvariable="c" parentconcept="cancel-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
