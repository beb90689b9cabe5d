<document>
  <sentences docid="written_fj17">
    <amr id="written_fj17.1" order="1" />
    <amr id="written_fj17.2" order="2" />
    <amr id="written_fj17.3" order="3" />
    <amr id="written_fj17.4" order="4" />
    <amr id="written_fj17.5" order="5" />
    <amr id="written_fj17.6" order="6" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fj17.1" variable="p" concept="person" />
        <mention id="written_fj17.2" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fj17.1" variable="i" concept="i" />
        <implicitrole id="written_fj17.1" parentvariable="g" parentconcept="get-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fj17.3" variable="r" concept="rating" />
        <mention id="written_fj17.4" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
