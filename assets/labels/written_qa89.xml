<document>
  <sentences docid="written_qa89">
    <amr id="written_qa89.1" order="1" />
    <amr id="written_qa89.2" order="2" />
    <amr id="written_qa89.3" order="3" />
    <amr id="written_qa89.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_qa89.1" variable="p2" concept="person" />
        <mention id="written_qa89.2" variable="p" concept="person" />
        <mention id="written_qa89.3" variable="s" concept="she" />
        <mention id="written_qa89.4" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_qa89.1" variable="j" concept="job" />
        <mention id="written_qa89.2" variable="i" concept="it" />
        <implicitrole id="written_qa89.3" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_qa89.1" variable="p" concept="person" />
        <implicitrole id="written_qa89.3" parentvariable="a" parentconcept="accept-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
