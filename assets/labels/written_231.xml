<document>
  <sentences docid="written_231">
    <amr id="written_231.1" order="1" />
    <amr id="written_231.2" order="2" />
    <amr id="written_231.3" order="3" />
    <amr id="written_231.4" order="4" />
    <amr id="written_231.5" order="5" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_231.1" variable="c" concept="company" />
        <mention id="written_231.2" variable="s" concept="she" />
        <mention id="written_231.3" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_231.3" variable="p" concept="person" />
        <mention id="written_231.4" variable="s" concept="she" />
        <mention id="written_231.5" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_231.3" variable="g" concept="go-10" />
        <mention id="written_231.4" variable="n" concept="news" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
