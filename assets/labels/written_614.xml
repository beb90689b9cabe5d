<document>
  <sentences docid="written_614">
    <amr id="written_614.1" order="1" />
    <amr id="written_614.2" order="2" />
    <amr id="written_614.3" order="3" />
    <amr id="written_614.4" order="4" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_614.1" variable="c" concept="company" />
        <mention id="written_614.2" variable="t" concept="they" />
        <mention id="written_614.4" variable="f" concept="firm" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_614.1" variable="p" concept="person" />
        <mention id="written_614.2" variable="s" concept="she" />
        <mention id="written_614.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_614.2" variable="j" concept="job" />
        <implicitrole id="written_614.3" parentvariable="a" parentconcept="accept-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
