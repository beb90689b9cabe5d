<document>
  <sentences docid="written_250">
    <amr id="written_250.1" order="1" />
    <amr id="written_250.2" order="2" />
    <amr id="written_250.3" order="3" />
    <amr id="written_250.4" order="4" />
    <amr id="written_250.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_250.1" variable="p" concept="person" />
        <mention id="written_250.2" variable="s2" concept="she" />
        <mention id="written_250.3" variable="s2" concept="she" />
        <mention id="written_250.5" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_250.1" variable="c2" concept="company" />
        <mention id="written_250.2" variable="p" concept="person" />
        <mention id="written_250.3" variable="i" concept="it" />
        <mention id="written_250.4" variable="i" concept="it" />
        <implicitrole id="written_250.4" parentvariable="r" parentconcept="remove-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_250.1" variable="d2" concept="dress" />
        <mention id="written_250.4" variable="d" concept="dress" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_250.1" variable="c" concept="copy-01" />
        <implicitrole id="written_250.2" parentvariable="s" parentconcept="sue-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_250.2" variable="s" concept="sue-02" />
        <implicitrole id="written_250.3" parentvariable="s" parentconcept="settle-02" argument="ARG1" />
        <mention id="written_250.5" variable="t" concept="this" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
