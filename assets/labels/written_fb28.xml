<document>
  <sentences docid="written_fb28">
    <amr id="written_fb28.1" order="1" />
    <amr id="written_fb28.2" order="2" />
    <amr id="written_fb28.3" order="3" />
    <amr id="written_fb28.4" order="4" />
    <amr id="written_fb28.5" order="5" />
    <amr id="written_fb28.6" order="6" />
    <amr id="written_fb28.7" order="7" />
    <amr id="written_fb28.8" order="8" />
    <amr id="written_fb28.9" order="9" />
    <amr id="written_fb28.10" order="10" />
    <amr id="written_fb28.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fb28.1" variable="p" concept="person" />
        <mention id="written_fb28.2" variable="s2" concept="she" />
        <implicitrole id="written_fb28.2" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <mention id="written_fb28.3" variable="s" concept="she" />
        <mention id="written_fb28.10" variable="s5" concept="she" />
        <implicitrole id="written_fb28.10" parentvariable="s3" parentconcept="search-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fb28.1" variable="f" concept="find-01" />
        <mention id="written_fb28.4" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fb28.2" variable="l" concept="look-01" />
        <mention id="written_fb28.10" variable="s3" concept="search-01" />
        <implicitrole id="written_fb28.10" parentvariable="b" parentconcept="bill-01" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fb28.5" variable="b" concept="boyfriend" />
        <mention id="written_fb28.6" variable="h" concept="he" />
        <mention id="written_fb28.7" variable="h" concept="he" />
        <implicitrole id="written_fb28.7" parentvariable="i3" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_fb28.8" variable="h2" concept="he" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fb28.10" variable="s4" concept="send-01" />
        <mention id="written_fb28.11" variable="i" concept="idea" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
