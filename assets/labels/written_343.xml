<document>
  <sentences docid="written_343">
    <amr id="written_343.1" order="1" />
    <amr id="written_343.2" order="2" />
    <amr id="written_343.3" order="3" />
    <amr id="written_343.4" order="4" />
    <amr id="written_343.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_343.1" variable="p" concept="person" />
        <mention id="written_343.3" variable="y" concept="you" />
        <mention id="written_343.4" variable="s" concept="she" />
        <mention id="written_343.5" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_343.1" variable="p2" concept="postcard" />
        <implicitrole id="written_343.4" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_343.1" variable="p3" concept="person" />
        <mention id="written_343.2" variable="h" concept="he" />
        <mention id="written_343.3" variable="h" concept="he" />
        <implicitrole id="written_343.3" parentvariable="j" parentconcept="join-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
