<document>
  <sentences docid="written_502">
    <amr id="written_502.1" order="1" />
    <amr id="written_502.2" order="2" />
    <amr id="written_502.3" order="3" />
    <amr id="written_502.4" order="4" />
    <amr id="written_502.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_502.1" variable="b" concept="bridge" />
        <mention id="written_502.2" variable="i" concept="it" />
        <implicitrole id="written_502.3" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <implicitrole id="written_502.4" parentvariable="w" parentconcept="work-01" argument="ARG1" />
        <mention id="written_502.5" variable="b2" concept="bridge" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_502.2" variable="p" concept="person" />
        <mention id="written_502.3" variable="s" concept="she" />
        <mention id="written_502.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_502.4" variable="p" concept="person" />
        <mention id="written_502.5" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
